// The base of the elements that show a room which has been joined.

import { createContext } from '@lit/context';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import { Inherited } from '../../base/inherited.js';
import { localeOf } from '../../base/surroundings.js';
import { EntityController } from '../../elements/entity-controller.js';
import { LobbyPart } from '../part.js';
import type { Word } from '../words.js';
import { Requests } from './requests.js';

/** A longer list of names ends in a count. */
const MOST_NAMES = 5;

export const roomContext = createContext<JoinedRoom | null>('ruleloom/room');

export abstract class RoomPart extends LobbyPart {
  static override properties: PropertyDeclarations = { room: { attribute: false } };

  /** What `joinRoom` gave, if not the room of the `<rl-room>` or `<rl-lobby>` round it. */
  declare room: JoinedRoom | null;

  readonly #inherited = new Inherited(this, roomContext);
  readonly #requests = new Requests(this);

  constructor() {
    super();
    new EntityController(this);
    this.room = null;
  }

  protected abstract draw(room: JoinedRoom): unknown;

  protected get boundRoom(): JoinedRoom | null {
    return this.room ?? this.#inherited.value ?? null;
  }

  protected override render(): unknown {
    const room = this.boundRoom;
    return room ? this.draw(room) : nothing;
  }

  /** Why the last thing tried did not happen. */
  protected get complaint(): TemplateResult {
    return this.reason(this.#requests.complaint);
  }

  protected complain(reason: string | null): void {
    this.#requests.complain(reason);
  }

  protected send(room: JoinedRoom, event: string, args = {}): void {
    void this.#requests.send(room, event, args);
  }

  protected offers({ world, root }: JoinedRoom, event: string): boolean {
    return world.options(root, { event }).length > 0;
  }

  /** One template for all, so that a button which changes its meaning keeps the focus. */
  protected button(room: JoinedRoom, event: string, text: Word, isPrimary = false): TemplateResult {
    const kind = isPrimary ? 'primary' : '';
    return html`<button class=${kind} part="button" @click=${() => this.send(room, event)}>
      ${this.say(text)}
    </button>`;
  }

  protected listOf(names: readonly string[]): string {
    const named = names.slice(0, MOST_NAMES - 2);
    const rest = this.say('others', { count: names.length - named.length });
    const items = names.length > MOST_NAMES ? [...named, rest] : names;
    return new Intl.ListFormat(localeOf(this)).format(items);
  }
}
