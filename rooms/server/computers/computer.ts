// One computer player: it pauses, thinks and moves, and starts again whenever its view changes.

import { randomInt } from 'node:crypto';
import type { Clock } from '../../../runtime/clock.js';
import type { Entity } from '../../../runtime/entity.js';
import type { Move } from '../../../runtime/view/view.js';
import type { Game } from '../game.js';
import type { Seat } from '../seat.js';
import type { Table } from '../table.js';
import { choicesIn } from './choices.js';
import type { ComputerPlayer } from './contract.js';
import { atRandom } from './defaults.js';
import { Position } from './position.js';
import { abortable, sleep, type Turnstile } from './waiting.js';

/** What the computer players of one game share, across its rooms. */
export interface Mind {
  readonly player: ComputerPlayer;
  readonly turnstile: Turnstile;
  readonly thinkingSeconds: number;
}

/** What a computer player has of its room. */
export interface Venue {
  readonly game: Game;
  readonly mind: Mind;
  readonly clock: Clock;
  readonly report: (message: string, error?: unknown) => void;
  /** Takes a turn in the room's queue. */
  readonly turn: (work: (table: Table) => void) => Promise<unknown>;
}

const SHORTEST_PAUSE = 500;
const LONGEST_PAUSE = 1000;
const MOST_MOVES = 100;

/** After this many failures in a row, the game's function is left alone for a while. */
const MOST_FAILURES = 3;
const REST_MINUTES = 5;
/** For when even a move at random has failed. */
const RETRY = 30_000;

/** It counts even if the moves before it have changed the view. */
class Refused extends Error {}

type Decision = readonly Move[] | { readonly wait: number };

function decisionOf(answer: unknown, position: Position): Decision {
  const { wait } = Object(answer) as { wait?: unknown };
  if (typeof wait === 'number' && !Number.isNaN(wait)) return { wait };
  const moves: unknown[] = [answer ?? []].flat();
  if (moves.length > MOST_MOVES) throw new RangeError(`An answer has at most ${MOST_MOVES} moves`);
  return moves.map((move) => position.moveOf(move));
}

export class Computer {
  readonly #venue: Venue;
  readonly #root: Entity;
  readonly #seat: Seat;
  #current = new AbortController();
  /** When its pause ends. What others do meanwhile does not put that off. */
  #dueAt: number | null = null;
  #failures = 0;
  #restsUntil = -Infinity;

  constructor(venue: Venue, root: Entity, seat: Seat) {
    this.#venue = venue;
    this.#root = root;
    this.#seat = seat;
    this.#startOver();
  }

  /** Call it after every step, once that is stored. */
  follow(): void {
    if (this.#seat.projection.update([])) this.#startOver();
  }

  stop(): void {
    this.#current.abort();
  }

  #startOver(): void {
    this.stop();
    const { signal } = (this.#current = new AbortController());
    if (!this.#hasChoices()) {
      this.#dueAt = null;
      return;
    }
    this.#dueAt ??= this.#venue.clock.now() + randomInt(SHORTEST_PAUSE, LONGEST_PAUSE);
    this.#play(this.#dueAt, signal).catch((error: unknown) => {
      if (!signal.aborted) this.#report('has stopped', error);
    });
  }

  #hasChoices(): boolean {
    try {
      return choicesIn(this.#seat.projection.view, this.#root).length > 0;
    } catch (error) {
      this.#report('cannot tell its moves from courtesies', error);
      return false;
    }
  }

  async #play(dueAt: number, signal: AbortSignal): Promise<void> {
    const { clock } = this.#venue;
    await sleep(clock, dueAt - clock.now(), signal);
    for (;;) {
      const wait = await this.#takeTurn(signal);
      if (wait === null) return;
      await sleep(clock, Math.max(wait, SHORTEST_PAUSE), signal);
    }
  }

  /** Gives the time until it is to be asked again, or null if only a change calls for that. */
  async #takeTurn(signal: AbortSignal): Promise<number | null> {
    const { clock, mind } = this.#venue;
    if (clock.now() >= this.#restsUntil) {
      try {
        const decision = await mind.turnstile.pass(signal, () => this.#ask(mind.player, signal));
        const wait = await this.#carryOut(decision, signal);
        this.#failures = 0;
        return wait;
      } catch (error) {
        if (signal.aborted && !(error instanceof Refused)) throw error;
        this.#noteFailure(error);
      }
    }
    try {
      return await this.#carryOut(await this.#ask(atRandom, signal), signal);
    } catch (error) {
      signal.throwIfAborted();
      this.#report('could not even move at random', error);
      return RETRY;
    }
  }

  async #ask(player: ComputerPlayer, stale: AbortSignal): Promise<Decision> {
    const { game, clock, mind } = this.#venue;
    const position = await this.#inTurn(stale, (table) => new Position(game, table, this.#seat));
    stale.throwIfAborted();
    const thinking = new AbortController();
    const { signal } = thinking;
    const drop = (): void => thinking.abort(stale.reason);
    const giveUp = (): void =>
      thinking.abort(new Error(`It gave no answer in ${mind.thinkingSeconds} seconds`));
    stale.addEventListener('abort', drop);
    const handle = clock.setTimeout(giveUp, mind.thinkingSeconds * 1000);
    try {
      const turn = { ...position.turn, seed: randomInt(2 ** 32), signal };
      const answer = await abortable(signal, (resolve, reject) => {
        Promise.resolve(player(turn)).then(resolve, reject);
      });
      return decisionOf(answer, position);
    } finally {
      clock.clearTimeout(handle);
      stale.removeEventListener('abort', drop);
    }
  }

  async #carryOut(decision: Decision, signal: AbortSignal): Promise<number | null> {
    await this.#inTurn(signal, (table) => {
      this.#dueAt = null;
      for (const move of 'wait' in decision ? [] : decision) {
        const outcome = table.play(this.#seat, move, true);
        if (!outcome.ok) throw new Refused(`${move.event} was refused: ${outcome.refusal.message}`);
      }
    });
    return 'wait' in decision ? decision.wait : null;
  }

  /** An error in `work` is the computer's own, and must not pass for a failure of the room. */
  async #inTurn<Value>(signal: AbortSignal, work: (table: Table) => Value): Promise<Value> {
    let result!: Promise<Value>;
    await this.#venue.turn((table) => {
      result = new Promise((resolve) => {
        signal.throwIfAborted();
        resolve(work(table));
      });
      result.catch(() => {});
    });
    return result;
  }

  #noteFailure(error: unknown): void {
    const isRested = ++this.#failures >= MOST_FAILURES;
    if (isRested) this.#restsUntil = this.#venue.clock.now() + REST_MINUTES * 60_000;
    const outcome = isRested ? ` for the next ${REST_MINUTES} minutes` : '';
    this.#report(`failed, and moves at random${outcome}`, error);
  }

  #report(what: string, error: unknown): void {
    const { $class, $id } = this.#seat.player;
    this.#venue.report(`The computer player ${$class}#${$id} ${what}`, error);
  }
}
