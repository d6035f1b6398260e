// The working part of an app: its header, its lists, and the page that the user is on.

import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Entity, World } from 'ruleloom/runtime';
import { describeModel } from '../../runtime/description/describe.js';
import { messageOf } from '../../runtime/values/message.js';
import { announceRefusal } from '../base/events.js';
import type { Wording } from '../base/labels.js';
import { localeOf } from '../base/surroundings.js';
import type { PickerElement } from '../forms/picker.js';
import { reasonText } from '../forms/words.js';
import { cascadeOf } from './deletion.js';
import { movingDesk, type MovingDesk } from './moving-desk.js';
import { cascadeDialog } from './notices.js';
import { detailsPage } from './pages/details.js';
import { createPage, editPage } from './pages/forms.js';
import { homePage } from './pages/home.js';
import { listPage } from './pages/list.js';
import { countOf, heading, listedClasses, titleOf, type Page, type Scene } from './pages/page.js';
import { senderClassOf } from './senders.js';
import { WORDS } from './words.js';

const HOME: Page = { kind: 'home' };

export interface Surroundings {
  readonly world: World;
  readonly wording: Wording;
  /** Who sends, until the user chooses. */
  readonly sender: Entity | null;
  readonly title: string | null;
  /** Drawn under the header. */
  readonly notice: unknown;
  /** Drawn at the end of the first page. */
  readonly foot: unknown;
}

export class Workspace implements ReactiveController {
  readonly #host: LitElement;
  #desk: MovingDesk | null = null;
  /** The pages to which Back returns, then the one shown. */
  #trail: readonly Page[] = [HOME];
  /** Undefined until the user has chosen. */
  #senderId: number | null | undefined;
  #status = '';
  #stopStatus: (() => void) | null = null;
  #asking: { readonly entity: Entity; readonly cascade: ReturnType<typeof cascadeOf> } | null =
    null;
  #wantsFocus = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** For a world that does not carry on from the last one. */
  reset(): void {
    this.hostDisconnected();
    this.#desk = null;
    this.#trail = [HOME];
    this.#senderId = undefined;
  }

  hostDisconnected(): void {
    this.#asking = null;
    this.#say('');
  }

  hostUpdated(): void {
    if (!this.#wantsFocus) return;
    this.#wantsFocus = false;
    const root = this.#host.renderRoot;
    root.querySelector<HTMLElement>('#heading')?.focus();
    root.querySelector<HTMLElement>('[part=form]')?.focus();
  }

  /** Opens a page from the top, and moves the focus to it. */
  open(page: Page = HOME): void {
    this.#show(page === HOME ? [HOME] : [HOME, page]);
  }

  render(around: Surroundings): TemplateResult {
    const scene = this.#scene(around);
    const { world, wording, sender, model } = scene;
    const page = this.#trail.at(-1)!;
    const asking = this.#asking?.entity.$world === world ? this.#asking : null;
    const answer = (isConfirmed: boolean): void => {
      this.#asking = null;
      this.#host.requestUpdate();
      if (isConfirmed && asking) void this.#delete(scene, asking.entity);
    };
    return html`<rl-world .world=${world} .sender=${sender} .labels=${wording.labels}>
      <div class="header" part="header">
        <h2>
          <button class="quiet" @click=${() => this.open()}>
            ${around.title ?? wording.name(model.name)}
          </button>
        </h2>
        ${this.#senderPicker(scene)}
        <rl-undo keys></rl-undo>
      </div>
      ${around.notice}
      <div class="body">
        ${page.kind === 'home' ? nothing : this.#lists(scene, page.class)}
        <div class="page" part="page">
          <div class="top">
            ${
              page.kind === 'home'
                ? nothing
                : html`<button class="quiet back" @click=${() => scene.back()}>
                    ${wording.say(WORDS.back)}
                  </button>`
            }
            <p class="status" part="status" role="status">${this.#status}</p>
          </div>
          <rl-refusal id="refusal"></rl-refusal>
          ${keyed(page, this.#page(scene, page))} ${page.kind === 'home' ? around.foot : nothing}
        </div>
      </div>
      ${asking ? cascadeDialog(asking.entity, asking.cascade, wording, answer) : nothing}
    </rl-world>`;
  }

  /** Shows why something did not happen, and tells the page. */
  refuse(message: string): void {
    announceRefusal(this.#host.renderRoot.querySelector('#refusal') ?? this.#host, { message });
  }

  #scene({ world, wording, sender }: Surroundings): Scene {
    (this.#desk ??= movingDesk(world)).moveTo(world);
    const id = this.#senderId;
    const scene: Scene = {
      world,
      wording,
      desk: this.#desk,
      model: describeModel(world),
      locale: localeOf(this.#host),
      sender: id === undefined ? sender : id === null ? null : world.get(id),
      go: (page) => this.#show([...this.#trail, page]),
      swap: (page) => this.#show(this.#trail.with(-1, page)),
      back: () => this.#show(this.#trail.slice(0, -1)),
      tell: (label, entity) =>
        this.#say(wording.say(label, { name: titleOf(wording, entity) }), world),
      leave: (label, name) => {
        this.#show(this.#trail.filter((page) => !('id' in page) || world.get(page.id)));
        this.#say(wording.say(label, { name }), world);
      },
      askToDelete: (entity) => this.#askToDelete(scene, entity),
    };
    return scene;
  }

  #page(scene: Scene, page: Page): TemplateResult {
    if (page.kind === 'home') return homePage(scene);
    if (page.kind === 'list') return listPage(scene, page);
    if (page.kind === 'create') return createPage(scene, page);
    const entity = scene.world.get(page.id);
    if (entity?.$class !== page.class) return heading(scene.wording.say(WORDS.gone));
    return page.kind === 'edit' ? editPage(scene, entity) : detailsPage(scene, entity);
  }

  #lists(scene: Scene, current: string): TemplateResult {
    const { model, wording } = scene;
    return html`<ul class="lists" part="lists" aria-label=${wording.say(WORDS.classes)}>
      ${listedClasses(model, wording).map(
        ({ name }) =>
          html`<li>
            <button
              class="quiet"
              aria-current=${name === current ? 'true' : nothing}
              @click=${() => this.open({ kind: 'list', class: name })}
            >
              <span>${wording.name(name)}</span> <span class="faint">${countOf(scene, name)}</span>
            </button>
          </li>`,
      )}
    </ul>`;
  }

  #senderPicker({ model, desk, sender, wording }: Scene): TemplateResult | typeof nothing {
    const className = senderClassOf(model);
    if (className === null) return nothing;
    const choose = ({ target }: Event): void => {
      this.#senderId = (target as PickerElement).value;
      this.#host.requestUpdate();
    };
    return html`<rl-picker
      label=${wording.say(WORDS.sender)}
      placeholder=${wording.say(WORDS.noSender)}
      .desk=${desk}
      .className=${className}
      .value=${sender?.$id ?? null}
      @change=${choose}
    ></rl-picker>`;
  }

  #show(trail: readonly Page[]): void {
    this.#trail = trail.length > 0 ? trail : [HOME];
    this.#wantsFocus = true;
    const refusal = this.#host.renderRoot.querySelector('rl-refusal');
    if (refusal) refusal.refusal = null;
    this.#say('');
  }

  /** What it says stands until the next page or step. */
  #say(text: string, world?: World): void {
    this.#stopStatus?.();
    this.#stopStatus = world?.subscribe(() => this.#say('')) ?? null;
    this.#status = text;
    this.#host.requestUpdate();
  }

  #askToDelete(scene: Scene, entity: Entity): void {
    try {
      const cascade = cascadeOf(entity, scene.sender);
      if (cascade.size === 0) void this.#delete(scene, entity);
      else this.#asking = { entity, cascade };
      this.#host.requestUpdate();
    } catch (error) {
      this.refuse(messageOf(error));
    }
  }

  async #delete(scene: Scene, entity: Entity): Promise<void> {
    const { desk, sender, wording } = scene;
    const name = titleOf(wording, entity);
    const verdict = await desk.perform({ kind: 'delete', id: entity.$id, by: sender?.$id ?? null });
    if (!verdict.ok) {
      return this.refuse(reasonText(wording, verdict.problem.message, verdict.problem.entity));
    }
    scene.leave(WORDS.deleted, name);
  }
}
