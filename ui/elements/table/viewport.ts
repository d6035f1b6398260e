// Which of a table's rows are in sight, and where each is drawn. All rows are equally high.

import type { ReactiveController, ReactiveElement } from 'lit';
import { clamped } from '../grid-keys.js';

/** Browsers cannot scroll much further. Past this, the scroll bar moves faster than the rows. */
const TALLEST = 8_000_000;
/** Rows drawn beyond each edge. */
const MARGIN = 8;

export class Viewport implements ReactiveController {
  count = 0;
  readonly #host: ReactiveElement;
  #scroller: HTMLElement | null = null;
  #resizes: ResizeObserver | null = null;
  #rowHeight = 36;
  /** Of what shows below the header. */
  #height = 480;
  #scrollTop = 0;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Of the box that holds all rows. */
  get bodyHeight(): number {
    return Math.min(this.count * this.#rowHeight, TALLEST);
  }

  get page(): number {
    return Math.max(1, Math.floor(this.#height / this.#rowHeight));
  }

  /** The indexes of the rows to draw. */
  get indexes(): number[] {
    const top = Math.floor(this.#offset / this.#rowHeight);
    const first = Math.max(0, top - MARGIN);
    const length = Math.min(this.count, top + this.page + 2 + MARGIN) - first;
    return Array.from({ length }, (_, index) => first + index);
  }

  topOf(index: number): number {
    const scrollTop = this.#offset / this.#gearing;
    const top = Math.round(index * this.#rowHeight - this.#offset + scrollTop);
    // The row with the focus is drawn however far away it is, and must not stretch the box.
    return clamped(top, -this.#rowHeight, this.bodyHeight - this.#rowHeight);
  }

  /** Scrolls just enough to show a row. */
  reveal(index: number): void {
    const top = index * this.#rowHeight;
    const offset = clamped(this.#offset, top + this.#rowHeight - this.#height, top);
    if (offset === this.#offset || !this.#scroller) return;
    this.#scroller.scrollTop = offset / this.#gearing;
    this.measure();
  }

  /** Scrolls sideways just enough to show a column, given its heading. */
  revealColumn(heading: Element | null): void {
    const scroller = this.#scroller;
    if (!scroller || !heading) return;
    const start = scroller.getBoundingClientRect().left + scroller.clientLeft;
    const { left, right } = heading.getBoundingClientRect();
    scroller.scrollLeft += clamped(0, right - start - scroller.clientWidth, left - start);
  }

  readonly measure = (): void => {
    const scroller = this.#scroller;
    // While hidden, it has no size to go by.
    if (!scroller?.clientHeight) return;
    const rowHeight = parseFloat(getComputedStyle(scroller.firstElementChild!).height);
    const height = scroller.clientHeight - rowHeight;
    const { scrollTop } = scroller;
    const isSame = rowHeight === this.#rowHeight && height === this.#height;
    if (!rowHeight || (isSame && scrollTop === this.#scrollTop)) return;
    [this.#rowHeight, this.#height, this.#scrollTop] = [rowHeight, height, scrollTop];
    this.#host.requestUpdate();
  };

  hostUpdated(): void {
    const host = this.#host;
    const view = host.ownerDocument.defaultView;
    const scroller = host.isConnected ? host.renderRoot.querySelector('[role=grid]') : null;
    if (scroller === this.#scroller) return;
    this.hostDisconnected();
    if (!scroller || !view) return;
    this.#scroller = scroller as HTMLElement;
    // A drawing made within the observer's own call could resize what it observes.
    this.#resizes = new view.ResizeObserver(() => view.requestAnimationFrame(this.measure));
    this.#resizes.observe(scroller);
    this.#resizes.observe(scroller.firstElementChild!);
  }

  hostDisconnected(): void {
    this.#resizes?.disconnect();
    this.#scroller = this.#resizes = null;
    this.#scrollTop = 0;
  }

  /** How far the rows move for each pixel that is scrolled. */
  get #gearing(): number {
    const hidden = this.count * this.#rowHeight - this.#height;
    return this.bodyHeight < TALLEST ? 1 : hidden / (TALLEST - this.#height);
  }

  get #offset(): number {
    const hidden = Math.max(0, this.count * this.#rowHeight - this.#height);
    return clamped(this.#scrollTop * this.#gearing, 0, hidden);
  }
}
