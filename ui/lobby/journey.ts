// Takes an element into the room that the page's address names, and out again.

import type { ReactiveController, ReactiveElement } from 'lit';
import type { JoinedRoom } from '../../rooms/client/index.js';
import type { Model } from 'ruleloom/runtime';
import { fire } from '../base/events.js';
import { codeIn, linkTo, withoutRoom } from './address.js';
import type { ChosenRoom } from './door/choice.js';
import { rememberedName } from './name.js';
import type { Exits } from './screens.js';
import { Visit } from './visit.js';

/** Where the rooms are. */
export interface Venue {
  /** Null to stay out of any room. */
  readonly model: Model | null;
  readonly game: string;
  readonly server: string | null;
  /** Even a room's creator is asked for a name, who otherwise goes in under their last. */
  readonly alwaysAsksName?: boolean;
}

/** Its host fires `rl-join` and `rl-leave`. */
export class Journey implements ReactiveController {
  readonly #host: ReactiveElement;
  #venue: Venue = { model: null, game: '', server: null };
  #visit: Visit | null = null;
  #announced: JoinedRoom | null = null;
  #stopListening: (() => void) | null = null;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  /** Null while the address names no room. */
  get visit(): Visit | null {
    return this.#visit;
  }

  get room(): JoinedRoom | null {
    const room = this.#visit?.room;
    return room && room.connection !== 'closed' ? room : null;
  }

  hostConnected(): void {
    const view = this.#host.ownerDocument.defaultView;
    const redraw = (): void => this.#host.requestUpdate();
    view?.addEventListener('popstate', redraw);
    this.#stopListening = () => view?.removeEventListener('popstate', redraw);
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    this.#go(null);
  }

  /** A screen's button goes with it, so the next screen's `data-first` takes the focus. */
  hostUpdated(): void {
    const { activeElement, body } = this.#host.ownerDocument;
    if (activeElement !== body) return;
    this.#host.renderRoot.querySelector<HTMLElement>('[data-first]')?.focus();
  }

  /** Call it before each drawing. */
  follow(venue: Venue): void {
    const { model, game, server } = this.#venue;
    const isStale = venue.model !== model || venue.game !== game || venue.server !== server;
    const code = this.#host.isConnected ? codeIn(this.#page) : null;
    this.#venue = venue;
    if (isStale || code !== (this.#visit?.destination.code ?? null)) this.#go(code);
  }

  /** Listens to `rl-room`. A room of another game needs another page, so its link is followed. */
  readonly chosen = (event: CustomEvent<ChosenRoom>): void => {
    const { code, game, isNew } = event.detail;
    if (game !== this.#venue.game) return;
    event.preventDefault();
    this.#navigate(linkTo(code, this.#venue.server, this.#page));
    this.#go(code, isNew && !this.#venue.alwaysAsksName ? rememberedName() : null);
  };

  readonly exits: Exits = {
    back: () => {
      if (!fire(this.#host, 'rl-leave', null, { cancelable: true })) return;
      this.#navigate(withoutRoom(this.#page));
    },
    retry: () => {
      this.#go(null);
      this.#host.requestUpdate();
    },
    reload: () => this.#host.ownerDocument.location.reload(),
  };

  get #page(): string {
    return this.#host.ownerDocument.URL;
  }

  #navigate(link: string): void {
    this.#host.ownerDocument.defaultView?.history.pushState(null, '', link);
    this.#host.requestUpdate();
  }

  #go(code: string | null, name: string | null = null): void {
    const { model, game, server } = this.#venue;
    const url = server ?? this.#page;
    this.#visit?.end();
    this.#visit = model && code ? new Visit({ model, game, url, code }, name, this.#moved) : null;
  }

  readonly #moved = (): void => {
    const room = this.#visit?.room;
    this.#host.requestUpdate();
    if (room?.ending === 'left') return this.exits.back();
    if (room && room !== this.#announced) fire(this.#host, 'rl-join', (this.#announced = room));
  };
}

declare global {
  interface GlobalEventHandlersEventMap {
    'rl-join': CustomEvent<JoinedRoom>;
    'rl-leave': CustomEvent<null>;
  }
}
