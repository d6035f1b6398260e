// Whether the wall that is aimed at would be refused, and why.

import type { ReactiveControllerHost } from 'lit';
import { wallText } from '../../../games/quoridor/notation.js';
import type { Game } from '../../../generated/quoridor/index.js';
import type { Wording } from '../../base/labels.js';
import type { WallSpot } from './layout.js';

export interface Preview extends WallSpot {
  readonly isRefused: boolean;
  /** Null too while a room has yet to say. */
  readonly reason: string | null;
}

export class Previews {
  readonly #host: ReactiveControllerHost;
  /** A room's reasons in this position, by the wall's name. */
  #reasons = new Map<string, string | null>();

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Call it for each new position. */
  reset(): void {
    this.#reasons = new Map();
  }

  of(game: Game, spot: WallSpot | null, wording: Wording): Preview | null {
    if (!spot) return null;
    const [isRefused, reason] = game.$world.isView ? this.#ask(game, spot) : attempt(game, spot);
    return { ...spot, isRefused, reason: reason && wording.reason(reason) };
  }

  /** A view lists the legal walls, so only a reason takes a trip to the server. */
  #ask(game: Game, { tile, orientation }: WallSpot): [boolean, string | null] {
    const isLegal = game.$world
      .options(game, { event: 'placeWall' })
      .some(
        ({ event, args }) =>
          event === 'placeWall' && args.tile === tile && args.orientation === orientation,
      );
    const reasons = this.#reasons;
    const name = wallText(tile, orientation);
    if (!isLegal && !reasons.has(name)) {
      reasons.set(name, null);
      void game.$world.ask(game, 'placeWall', { tile, orientation }).then(({ refusal }) => {
        reasons.set(name, refusal?.message ?? null);
        this.#host.requestUpdate();
      });
    }
    return [!isLegal, reasons.get(name) ?? null];
  }
}

function attempt(game: Game, { tile, orientation }: WallSpot): [boolean, string | null] {
  const { ok, refusal } = game.$world.attempt(() => game.placeWall(tile, orientation));
  return [!ok, refusal?.message ?? null];
}
