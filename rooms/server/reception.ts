// Sends a room's root the three events that only the server may: `join`, `leave` and `presence`.

import { instanceOf, type Entity } from '../../runtime/entity.js';
import { send } from '../../runtime/machines/events.js';
import { concerns, type Refusal } from '../../runtime/refusal.js';
import { Censor, outsider, type Audience } from '../../runtime/view/censor.js';
import type { MoveOutcome } from '../../runtime/view/view.js';
import { engineOf, type World } from '../../runtime/world.js';
import { refusedByRoom } from '../protocol.js';
import type { Game, ServerEvent } from './game.js';
import type { Seat } from './seat.js';
import { newCode } from './secrets.js';

/** An error's own text might hold a secret. */
export const MODEL_FAILED = 'Something went wrong in the rules, so nothing was changed';

const CLOSED = 'This room is not taking new players';
const STAYING = 'You cannot leave now';

/** Takes back a step in which the event was left waiting, or nobody was created. */
class NotTaken extends Error {}

type Presence = Pick<Seat, 'player' | 'isOnline'>;

export class Reception {
  readonly #game: Game;
  readonly #world: World;
  readonly #root: Entity;
  readonly #report: (message: string, error?: unknown) => void;

  constructor(
    game: Game,
    world: World,
    root: Entity,
    report: (message: string, error?: unknown) => void,
  ) {
    this.#game = game;
    this.#world = world;
    this.#root = root;
    this.#report = report;
  }

  /** Gives the new player, or the reason why there is none. */
  join(name: string): Entity | string {
    return this.#tryJoining('transact', name);
  }

  /** Why a newcomer would be turned away, under a name that nobody has. */
  get whyClosed(): string | null {
    const result = this.#tryJoining('attempt', newCode());
    return typeof result === 'string' ? result : null;
  }

  /** A model without `leave` lets anyone go. */
  leave({ player, projection }: Seat): MoveOutcome {
    if (!this.#game.root.events.has('leave')) return { ok: true };
    const censor = this.#censor('leave', projection.audience);
    try {
      const { refusal } = censor.oversee(() =>
        this.#world.transact(() => this.#send('leave', player)),
      );
      return refusal ? refusedByRoom(this.#reasonOf(refusal, censor) ?? STAYING) : { ok: true };
    } catch (error) {
      this.#report('The model failed on leave', error);
      return refusedByRoom(MODEL_FAILED);
    }
  }

  /**
   * Several are one step if they can be, so that after a restart no `when` sees a room in which
   * only some have gone. A model that refuses has no use for the news.
   */
  announce(all: readonly Presence[]): void {
    const tell = ({ player, isOnline }: Presence): void =>
      void (
        player.$deleted || this.#world.transact(() => this.#send('presence', player, isOnline))
      );
    try {
      if (this.#world.transact(() => all.forEach(tell)).ok) return;
    } catch (error) {
      if (all.length === 1) this.#report('The model failed on presence', error);
    }
    if (all.length > 1) for (const one of all) this.announce([one]);
  }

  #send(event: ServerEvent, ...values: unknown[]): void {
    const args = this.#game.argsFor(event, ...values);
    if (args) send(instanceOf(this.#root), event, args);
  }

  #tryJoining(how: 'transact' | 'attempt', name: string): Entity | string {
    const world = this.#world;
    const engine = engineOf(world);
    const censor = this.#censor('join', outsider(engine));
    const join = (): Entity => {
      const firstNew = engine.nextId.value;
      this.#send('join', name);
      const created = Array.from({ length: engine.nextId.value - firstNew }, (_, at) =>
        world.get(firstNew + at),
      );
      const player = this.#game.playerAmong(created.filter((entity) => entity !== null));
      if (player) return player;
      throw new NotTaken();
    };
    try {
      const outcome = censor.oversee(() => world[how](join));
      return outcome.ok ? outcome.value : (this.#reasonOf(outcome.refusal, censor) ?? CLOSED);
    } catch (error) {
      if (error instanceof NotTaken) return CLOSED;
      if (how === 'transact') this.#report('The model failed on join', error);
      return MODEL_FAILED;
    }
  }

  #censor(event: ServerEvent, audience: Audience): Censor {
    return new Censor(audience, instanceOf(this.#root), this.#game.root.events.get(event)!);
  }

  /** Null if it would tell a secret, or the model gave none: the runtime's own is not for players. */
  #reasonOf(refusal: Refusal, censor: Censor): string | null {
    const isRuntimes = refusal.kind === 'state' && Array.isArray(concerns.get(refusal));
    return !isRuntimes && censor.allows(refusal) ? refusal.message : null;
  }
}
