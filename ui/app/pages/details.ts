// The page of one entity: its states, its events, its values and its links.

import { html, nothing, type TemplateResult } from 'lit';
import type { Entity } from 'ruleloom/runtime';
import type { ClassDescription } from '../../../runtime/description/description.js';
import { entityView } from '../../../runtime/desk/entities.js';
import type { MemberView } from '../../../runtime/desk/desk.js';
import { instanceOf, isEntity } from '../../../runtime/entity.js';
import { engineOf } from '../../../runtime/world.js';
import { asList, typeOfMember } from '../../elements/members.js';
import type { TableSelection } from '../../elements/table/table.js';
import { formatFor } from '../../elements/values.js';
import { classNamed, labelFor } from '../../forms/state/sheet.js';
import { nounOf } from '../../forms/words.js';
import { WORDS } from '../words.js';
import { canCreate, detailsOf, heading, titleOf, type Scene } from './page.js';

/** A longer list is a table. */
const MOST_LINKS = 12;

function links(scene: Scene, entity: Entity, name: string): unknown {
  const held = asList(Reflect.get(entity, name));
  if (held.length > MOST_LINKS) {
    const open = ({ detail }: CustomEvent<TableSelection>): void => {
      if (detail.entity) scene.go(detailsOf(detail.entity));
    };
    return html`<rl-table .entity=${entity} end=${name} @rl-select=${open}></rl-table>`;
  }
  return held
    .filter(isEntity)
    .map(
      (other) =>
        html`<button class="link" part="link" @click=${() => scene.go(detailsOf(other))}>
          ${titleOf(scene.wording, other)}
        </button>`,
    );
}

/** Starts a new partner that leads back to this entity. */
function addButton(
  scene: Scene,
  entity: Entity,
  type: ClassDescription,
  view: MemberView,
): unknown {
  const { wording, model } = scene;
  const end = type.ends.find(({ name }) => name === view.name);
  const back = end && classNamed(model, end.class).ends.find(({ name }) => name === end.opposite);
  if (!end || !back || back.writable === 'never' || view.lock !== null) return nothing;
  if (view.links!.total >= (end.max ?? Infinity) || !canCreate(scene, end.class)) return nothing;
  const values = { [back.name]: back.isList ? [entity.$id] : entity.$id };
  const words = { class: nounOf(wording, end.class), name: labelFor(type, end.name)(wording) };
  return html`<button
    class="quiet plus"
    aria-label=${wording.say(WORDS.addTo, words)}
    @click=${() => scene.go({ kind: 'create', class: end.class, values })}
  >
    ${wording.say(WORDS.add)}
  </button>`;
}

function valueText({ wording, locale }: Scene, entity: Entity, { name, text }: MemberView): string {
  try {
    const type = typeOfMember(instanceOf(entity).type.members.get(name)!);
    return formatFor(type, wording, locale)(Reflect.get(entity, name));
  } catch {
    // The view has the error in words.
    return text;
  }
}

function row(scene: Scene, entity: Entity, type: ClassDescription, view: MemberView): unknown {
  const none = html`<span class="faint">${scene.wording.say(WORDS.none)}</span>`;
  const held = view.links?.total ? links(scene, entity, view.name) : none;
  return html`<div>
    <dt>${labelFor(type, view.name)(scene.wording)}</dt>
    <dd>
      ${
        view.links
          ? [held, addButton(scene, entity, type, view)]
          : html`<span class="value">${valueText(scene, entity, view) || none}</span>`
      }
    </dd>
  </div>`;
}

function events(scene: Scene, entity: Entity, type: ClassDescription): unknown {
  if (type.events.length === 0) return nothing;
  const { desk, sender, wording } = scene;
  const title = titleOf(wording, entity);
  const done = (): void => {
    if (entity.$deleted) scene.leave(WORDS.ended, title);
  };
  return html`<div class="panel events" part="events">
    <h4>${wording.say(WORDS.events)}</h4>
    ${type.events.map(
      ({ name }) =>
        html`<rl-send-form
          collapsed
          event=${name}
          .desk=${desk}
          .entityId=${entity.$id}
          .by=${sender?.$id ?? null}
          @rl-done=${done}
        ></rl-send-form>`,
    )}
  </div>`;
}

export function detailsPage(scene: Scene, entity: Entity): TemplateResult {
  const { wording, world, sender } = scene;
  const type = classNamed(scene.model, entity.$class);
  const instance = instanceOf(entity);
  const view = engineOf(world).as(sender, () => entityView(instance));
  const members = view.members.filter(
    ({ name }) => !Reflect.get(instance.type.members.get(name)!, 'internal'),
  );
  const edit = (): void => scene.go({ kind: 'edit', class: type.name, id: entity.$id });
  return html`<div class="title">
      <div>
        <p class="kind">${wording.name(type.name)}</p>
        ${heading(titleOf(wording, entity))}
      </div>
      <div class="buttons">
        ${
          members.some(({ lock }) => lock === null)
            ? html`<button @click=${edit}>${wording.say(WORDS.edit)}</button>`
            : nothing
        }
        <button
          class="danger"
          aria-disabled=${view.lock === null ? nothing : 'true'}
          @click=${() => scene.askToDelete(entity)}
        >
          ${wording.say(WORDS.delete)}
        </button>
      </div>
    </div>
    ${type.machines.length > 0 ? html`<rl-state timers .entity=${entity}></rl-state>` : nothing}
    <div class="panels">
      ${events(scene, entity, type)}
      ${
        members.length > 0
          ? html`<div class="panel values" part="details">
              <h4>${wording.say(WORDS.details)}</h4>
              <dl>${members.map((member) => row(scene, entity, type, member))}</dl>
            </div>`
          : nothing
      }
    </div>`;
}
