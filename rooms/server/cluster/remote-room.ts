// A room that another process keeps, as one guest of this process reaches it.

import type { Move, MoveOutcome } from '../../../runtime/view/view.js';
import { refusedByRoom, type Credentials, type MoveId, type RoomInfo } from '../../protocol.js';
import type { RoomAccess } from '../access.js';
import { applicationOf } from '../application.js';
import { Denied } from '../faults.js';
import type { Game } from '../game.js';
import type { Guest } from '../guest.js';
import type { House } from '../house.js';
import { glance, vacancyOf } from '../outlook.js';
import { denialFor, NOT_STORED } from '../room.js';
import { foldLog } from '../store/format.js';
import type { Door, ToKeeper } from './calls.js';

/** Nobody gets it, since a guest whose tunnel has closed is dropped first. */
const UNANSWERED = refusedByRoom(NOT_STORED);

export class RemoteRoom implements RoomAccess {
  readonly code: string;
  readonly game: Game;
  readonly #house: House;
  readonly #dial: () => ToKeeper;
  #tunnel: ToKeeper | null = null;

  constructor(house: House, code: string, game: Game, dial: () => ToKeeper) {
    this.code = code;
    this.game = game;
    this.#house = house;
    this.#dial = dial;
  }

  async describe(): Promise<RoomInfo> {
    const { code, game } = this;
    const vacancy = await this.#house.store
      .load(code)
      .then((log) => glance(this.#house, game, foldLog(log!), vacancyOf))
      .catch(() => ({ players: 0, isOpen: false, reason: denialFor(null).message }));
    return { code, game: game.name, ...vacancy };
  }

  async admit(guest: Guest, credentials: Credentials): Promise<boolean> {
    const { code, game } = this;
    const { titles, name } = applicationOf(code, credentials);
    const tunnel = (this.#tunnel = this.#dial());
    let isWelcomed = false;
    const door: Door = {
      probe: () => guest.probe(),
      welcome(key) {
        isWelcomed = true;
        guest.welcome(titles.find((title) => title.key === key)!.playerId);
      },
      show: (view) => guest.show(view),
      update: (update) => guest.update(update),
      dismiss: (reason) => guest.dismiss(reason),
    };
    tunnel.serve(door, () => isWelcomed && guest.drop());

    // A player's secret stays in this process: messages may be logged, or pass through a table.
    const application = { titles: titles.map(({ key }) => ({ key, playerId: key })), name };
    const admission = await tunnel.call('admit', { code, version: game.version, application });
    if (admission && 'isNew' in admission) return admission.isNew;
    tunnel.close();
    throw admission ? new Denied(admission.code, admission.reason) : denialFor(null);
  }

  async release(_: Guest, isForGood: boolean): Promise<void> {
    await this.#tunnel?.call('release', isForGood);
    this.#tunnel?.close();
  }

  async play(_: Guest, move: Move, id?: MoveId): Promise<MoveOutcome> {
    return (await this.#tunnel?.call('play', { move, id })) ?? UNANSWERED;
  }

  async ask(_: Guest, move: Move): Promise<MoveOutcome> {
    return (await this.#tunnel?.call('ask', move)) ?? UNANSWERED;
  }

  async quit(): Promise<MoveOutcome> {
    return (await this.#tunnel?.call('quit', null)) ?? UNANSWERED;
  }

  async resend(): Promise<void> {
    await this.#tunnel?.call('resend', null);
  }
}
