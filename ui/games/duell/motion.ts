// Rolls a die along the path of the latest move, edge over edge. It draws each frame by itself,
// so that the rest of the element is left alone.

import { nothing, render, svg, type ReactiveController, type ReactiveElement } from 'lit';
import type { Move } from '../../../generated/duell/index.js';
import { isStill } from '../parts/motion.js';
import { poseBefore } from './cube.js';
import { cubeSeenFrom, placedDie } from './die.js';
import { centreOf, homeOf, stridesOf } from './layout.js';

/** How long a roll of so many squares takes. */
export function rollMilliseconds(squares: number): number {
  return 170 + 190 * squares;
}

export class Motion implements ReactiveController {
  /** The move whose die is on its way. The board leaves that die to this. */
  move: Move | null = null;
  readonly #host: ReactiveElement;
  #frame = 0;
  #start: number | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** A roll that is still under way is cut short. */
  play(move: Move | null): void {
    const view = this.#host.ownerDocument.defaultView;
    view?.cancelAnimationFrame(this.#frame);
    this.move = view && !isStill(this.#host, view) ? move : null;
    this.#start = null;
    if (view && this.move) this.#frame = view.requestAnimationFrame(this.#advance);
  }

  hostUpdated(): void {
    if (this.#start === null) this.#draw(0);
  }

  hostDisconnected(): void {
    this.play(null);
  }

  readonly #advance = (now: number): void => {
    const { move } = this;
    if (!move) return;
    this.#start ??= now;
    const share = move.$deleted
      ? 1
      : (now - this.#start) / rollMilliseconds(move.from.distanceTo(move.to));
    if (share < 1) {
      this.#draw(share);
      this.#frame = this.#host.ownerDocument.defaultView!.requestAnimationFrame(this.#advance);
    } else {
      this.play(null);
      this.#host.requestUpdate();
    }
  };

  #draw(share: number): void {
    const layer = this.#host.renderRoot.querySelector<SVGElement>('.rolling');
    const { move } = this;
    if (!layer) return;
    if (!move) return void render(nothing, layer as Element as HTMLElement);
    const { die, to } = move;
    const strides = stridesOf(move);
    // It gathers a little speed, and slows as it lands.
    const eased = (share + (1 - Math.cos(share * Math.PI)) / 2) / 2;
    const landed = cubeSeenFrom(homeOf(to.tournament), die);
    const pose = poseBefore(landed, strides, (1 - eased) * strides.length);
    render(svg`${placedDie(die, centreOf(to), pose)}`, layer as Element as HTMLElement);
  }
}
