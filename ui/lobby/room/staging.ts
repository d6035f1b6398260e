// Gives a room to the children of an element: the game's own elements, or a template of them.

import { ContextProvider } from '@lit/context';
import type { ReactiveElement } from 'lit';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import { entityContext, labelsContext, senderContext, worldContext } from '../../base/context.js';
import type { Wording } from '../../base/labels.js';
import { stageOf } from './reading.js';
import { roomContext } from './room-part.js';

export class Staging {
  readonly #host: ReactiveElement;
  readonly #provide: (room: JoinedRoom | null) => void;
  readonly #labels: ContextProvider<typeof labelsContext>;
  #wording: Wording | null = null;
  #playing: JoinedRoom | null = null;
  #stamped: readonly ChildNode[] = [];

  constructor(host: ReactiveElement) {
    const room = new ContextProvider(host, { context: roomContext });
    const world = new ContextProvider(host, { context: worldContext });
    const entity = new ContextProvider(host, { context: entityContext });
    const sender = new ContextProvider(host, { context: senderContext });
    this.#host = host;
    this.#labels = new ContextProvider(host, { context: labelsContext });
    this.#provide = (joined) => {
      room.setValue(joined);
      world.setValue(joined?.world ?? null);
      entity.setValue(joined?.root ?? null);
      sender.setValue(joined?.me ?? null);
    };
  }

  /** Call it on each update. A template is stamped afresh for each game. */
  show(room: JoinedRoom | null, wording: Wording): void {
    if (wording !== this.#wording) this.#labels.setValue(wording.labels);
    this.#wording = wording;
    this.#provide(room);
    const playing = room && room.connection !== 'closed' && stageOf(room) !== 'Lobby' ? room : null;
    if (playing === this.#playing) return;
    this.#playing = playing;
    for (const node of this.#stamped) node.remove();
    this.#stamped = [];
    if (playing) this.#stamp(playing);
  }

  #stamp(room: JoinedRoom): void {
    const host = this.#host;
    const template = host.querySelector<HTMLTemplateElement>(':scope > template');
    if (template) {
      this.#stamped = [...host.ownerDocument.importNode(template.content, true).childNodes];
      host.append(...this.#stamped);
    }
    for (const element of host.querySelectorAll('[data-root]')) this.#deal(element, room);
  }

  /** `data-root="game"` names the property that takes the room's root. */
  #deal(element: Element, room: JoinedRoom): void {
    const { localName, ownerDocument } = element;
    const property = element.getAttribute('data-root') || 'game';
    const give = (): unknown => this.#playing === room && Reflect.set(element, property, room.root);
    if (element.matches(':defined')) give();
    else void ownerDocument.defaultView?.customElements.whenDefined(localName).then(give);
  }
}
