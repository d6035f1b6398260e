// Turns clicks, drags and keys into a die, its target and, where there are two, its route.

import type { ReactiveControllerHost } from 'lit';
import type { Roll } from '../../../games/duell/notation.js';
import { Route, type Die, type Square } from '../../../generated/duell/index.js';
import { spotAfter } from '../../elements/grid-keys.js';
import { cornerOf, EXTENT, spotOf, squaresOnScreen } from './layout.js';
import type { Referee } from '../parts/referee.js';
import { routeThrough, type Picks, type Scene } from './scene.js';

const ROUTE_KEYS: Readonly<Record<string, Route>> = {
  f: Route.FrontalFirst,
  l: Route.LateralFirst,
};

/** The event's `currentTarget` is the grid of squares. */
function squareUnder({ x, y, currentTarget }: PointerEvent, { tournament }: Scene): Square | null {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  const column = Math.floor(((x - left) / width) * EXTENT.columns);
  const row = Math.floor(((y - top) / height) * EXTENT.rows);
  if (column < 0 || column >= EXTENT.columns) return null;
  return squaresOnScreen(tournament)[row * EXTENT.columns + column] ?? null;
}

export class Hand implements Picks {
  held: Die | null = null;
  fork: Square | null = null;
  /** The square that has the keyboard's focus, or would get it. */
  cursor: Square | null = null;
  /** The square that the pointer or the keys were last on, whose routes are drawn. */
  aim: Square | null = null;
  readonly #host: ReactiveControllerHost;
  readonly #referee: Referee;
  #grip: { readonly die: Die; readonly pointerId: number; isDragged: boolean } | null = null;
  #isWaiting = false;

  constructor(host: ReactiveControllerHost, referee: Referee) {
    this.#host = host;
    this.#referee = referee;
  }

  reset(): void {
    this.held = this.fork = this.aim = this.#grip = null;
  }

  hold(die: Die | null): void {
    this.held = die;
    this.fork = null;
    this.#referee.forget();
    this.#host.requestUpdate();
  }

  /** A click, a tap, or Enter. */
  activate(scene: Scene, square: Square): void {
    const { choices, chosen, isAtFork } = scene;
    const { die } = square;
    const turning = routeThrough(scene, square);
    const [only, other] = choices.filter((one) => one.die === chosen && one.to === square);
    this.cursor = square;
    if (this.#isWaiting) return;
    if (turning) void this.roll(turning);
    else if (only && other) {
      this.hold(chosen);
      this.fork = square;
      this.cursor = this.aim = null;
    } else if (only) void this.roll(only);
    else if (choices.some((one) => one.die === die)) this.hold(die === chosen ? null : die);
    else if (isAtFork) this.hold(chosen);
    else if (chosen && die?.side !== chosen.side) {
      // The model refuses it, and says why.
      void this.roll({ die: chosen, to: square, route: Route.Straight });
    } else if (die) this.#explain(die, square);
  }

  press(event: KeyboardEvent, scene: Scene, square: Square): void {
    const { tournament, reach, isAtFork } = scene;
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    const named = reach.find(({ route }) => route === ROUTE_KEYS[event.key.toLowerCase()]);
    const spot = spotAfter(event, spotOf(square), EXTENT);
    if (spot) {
      const next = isAtFork
        ? reach.map(cornerOf).find((corner) => corner !== square)
        : squaresOnScreen(tournament)[spot.row * EXTENT.columns + spot.column];
      this.cursor = this.aim = next ?? square;
      this.#host.requestUpdate();
    } else if (!isPlain) return;
    else if (event.key === 'Enter' || event.key === ' ') this.activate(scene, square);
    else if (isAtFork && named) void this.roll(named);
    else if (event.key === 'Escape' && this.held) this.hold(isAtFork ? this.held : null);
    else return;
    event.preventDefault();
  }

  grip({ isPrimary, button, pointerId }: PointerEvent, { choices }: Scene, { die }: Square): void {
    if (!isPrimary || button !== 0 || this.#isWaiting) return;
    const isMovable = die && choices.some((one) => one.die === die);
    this.#grip = isMovable ? { die, pointerId, isDragged: false } : null;
  }

  point(event: PointerEvent, scene: Scene): void {
    const square = squareUnder(event, scene);
    if (event.buttons === 0) this.#grip = null;
    const grip = this.#grip;
    if (grip?.pointerId === event.pointerId && !grip.isDragged && square !== grip.die.square) {
      grip.isDragged = true;
      // Captured, the release is no click on a square.
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.hold(grip.die);
    }
    if (square !== this.aim && this.held) this.#host.requestUpdate();
    this.aim = square;
  }

  drop(event: PointerEvent, scene: Scene): void {
    const grip = this.#grip;
    if (grip?.pointerId !== event.pointerId) return;
    this.#grip = null;
    const square = squareUnder(event, scene);
    if (grip.isDragged && square && square !== grip.die.square) this.activate(scene, square);
  }

  leave(): void {
    this.aim = null;
    if (this.held) this.#host.requestUpdate();
  }

  async roll({ die, to, route }: Roll): Promise<void> {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    this.cursor = to;
    await this.#referee.heed(() => die.$world.send(die.round, 'roll', { die, to, route }));
    this.#isWaiting = false;
    this.#host.requestUpdate();
  }

  /** The turn and the die are judged before the square, so the reason is about one of those. */
  #explain(die: Die, to: Square): void {
    const args = { die, to, route: Route.Straight };
    void this.#referee.heed(() => die.$world.ask(die.round, 'roll', args));
  }
}
