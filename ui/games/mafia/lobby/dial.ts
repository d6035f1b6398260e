// The lobby's panel in which a player says where they sit: a dial of the table's free spots.

import { html, nothing, svg, type ReactiveElement, type TemplateResult } from 'lit';
import { pointAt, RING_BOX, SEAT_RADIUS, seatsRound, tableTop } from '../art/ring.js';
import { offered, offers, reasonLine, type Scene, type SeenPlayer } from '../scene.js';

const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
};

/** Who would sit on either side of the player. Clockwise is to the left, for one who faces in. */
function neighboursAt({ town: { seats }, me, say }: Scene, spot: number): string {
  const others = [...seats.slice(spot), ...seats.slice(0, spot)].filter((one) => one !== me);
  const [left, right] = [others[0], others.at(-1)];
  if (!left || !right) return say('emptyTable');
  if (left === right) return say('beside', { name: left.name });
  return say('between', { left: left.name, right: right.name });
}

function turnUnder({ currentTarget, clientX, clientY }: PointerEvent): number {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return Math.atan2(clientX - left - width / 2, top + height / 2 - clientY) / (2 * Math.PI);
}

export class Dial {
  readonly #host: ReactiveElement;
  /** Whom the needle points just before. It stays with them while others sit down. */
  #before: SeenPlayer | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  draw(scene: Scene, done: () => void): TemplateResult {
    const { town, me, say, send } = scene;
    const spots = offered(scene, 'takeSeat', 'spot') as number[];
    const count = Math.max(spots.length, 1);
    const turned = this.#before ? town.seats.indexOf(this.#before) : -1;
    const isAtRest = turned < 0 && me.isSeated;
    const spot = Math.max(isAtRest ? town.seats.indexOf(me) : turned, 0);
    const turnTo = (wanted: number): void => {
      this.#before = town.seats[((wanted % count) + count) % count] ?? null;
      this.#host.requestUpdate();
    };
    const step = (by: number): void => turnTo(isAtRest && by < 0 ? spot : spot + by);
    const sit = async (): Promise<void> => {
      const wasSeated = me.isSeated;
      if (!(await send('takeSeat', { spot }))) return;
      this.#before = null;
      this.#host.requestUpdate();
      if (!wasSeated) done();
    };
    const follow = (event: PointerEvent): void => {
      const dial = event.currentTarget as Element;
      if (event.type === 'pointerdown') dial.setPointerCapture(event.pointerId);
      if (dial.hasPointerCapture(event.pointerId)) turnTo(Math.round(turnUnder(event) * count));
    };
    const press = (event: KeyboardEvent): void => {
      const { key } = event;
      if (key === 'Enter' || key === ' ') void sit();
      else if (key === 'Home' || key === 'End') turnTo(key === 'Home' ? 0 : -1);
      else if (STEPS[key]) step(STEPS[key]);
      else return;
      event.preventDefault();
    };
    const arrow = (by: number, label: string, path: string): TemplateResult =>
      html`<button aria-label=${label} @click=${() => step(by)}>
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
      </button>`;
    const place = neighboursAt(scene, spot);
    return html`<div class="stack">
      <div class="stepper">
        ${arrow(-1, say('turnLeft'), 'M9 4 4 9l5 5M4 9h9a7 7 0 0 1 7 7v3')}
        <p class="centred" part="place" role="status">${place}</p>
        ${arrow(1, say('turnRight'), 'm15 4 5 5-5 5m5-5h-9a7 7 0 0 0-7 7v3')}
      </div>
      <div
        class="dial"
        part="dial"
        role="slider"
        tabindex="0"
        aria-label=${say('dial')}
        aria-describedby="dial-hint seating"
        aria-valuemin="0"
        aria-valuemax=${count - 1}
        aria-valuenow=${spot}
        aria-valuetext=${place}
        @pointerdown=${follow}
        @pointermove=${follow}
        @keydown=${press}
      >
        ${this.#face(scene, spots, isAtRest ? spot + 0.5 : spot)}
      </div>
      <p id="dial-hint" class="hint centred">
        ${say('dialHint')} <span class="keys">${say('dialKeys')}</span>
      </p>
      <p id="seating" hidden>
        ${say('seating', { names: town.seats.map(({ name }) => name).join(', ') })}
      </p>
      <div class="actions">
        ${reasonLine(scene)}
        ${offers(scene, 'standUp') ? html`<button @click=${() => send('standUp')}>${say('standUp')}</button>` : nothing}
        <button class="primary" aria-disabled=${isAtRest} @click=${isAtRest ? nothing : sit}>
          ${say(me.isSeated ? 'move' : 'sit')}
        </button>
      </div>
    </div>`;
  }

  /** `aim` is a spot, or halfway between two for the player's own seat. */
  #face({ town, me }: Scene, spots: readonly number[], aim: number): TemplateResult {
    const count = Math.max(spots.length, 1);
    const size = Math.min(13, 100 / count);
    const mark = (spot: number): unknown => {
      const { x, y } = pointAt(spot / count, SEAT_RADIUS);
      return svg`<circle class="spot ${spot === aim ? 'aimed' : ''}" cx=${x} cy=${y} r=${size} />`;
    };
    return html`<svg class="ring" viewBox=${RING_BOX} aria-hidden="true">
      ${tableTop} ${spots.map(mark)}
      <path
        class="needle"
        transform="rotate(${(aim / count) * 360})"
        d="M0 ${Number.isInteger(aim) ? -138 : -44} 7 0a7 7 0 0 1-14 0Z"
      />
      ${seatsRound(town.seats, me, (index) => (index + 0.5) / count)}
    </svg>`;
  }
}
