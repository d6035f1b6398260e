// `<rl-state>`.

import { css, html, nothing, type PropertyDeclarations } from 'lit';
import type { Entity } from 'ruleloom/runtime';
import type { StateValue } from 'xstate';
import { instanceOf } from '../../runtime/entity.js';
import type { Label } from '../base/labels.js';
import { localeOf } from '../base/surroundings.js';
import { theme } from '../base/theme.js';
import { countdownText } from './countdown.js';
import { deadlinesOf } from './deadlines.js';
import { faultStyles, ModelElement, namesIn } from './model-element.js';
import { activePaths, lineageOf, machinesOf, stateText } from './states.js';

const TIME_LEFT: Label = ['state.timer', '{time} left'];
const TIME_UNTIL: Label = ['state.timerUntil', '{time} until “{state}”'];

const styles = css`
  :host,
  [role='status'] {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.25rem 0.45rem;
  }
  .state {
    padding: 0.1em 0.7em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--tint);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .machine,
  [role='timer'] {
    color: var(--faint);
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
  }
  [role='timer'] + [role='timer'] {
    padding-inline-start: 0.45rem;
    border-inline-start: 1px solid var(--line);
  }
`;

/**
 * An entity's current state, which screen readers announce when it changes.
 *
 * @tag rl-state
 * @csspart state - Each innermost active state. Each name on its path is a part too, as in `::part(state OnLoan)`.
 * @csspart machine - A machine's name, when it shows several.
 * @csspart timer - Each countdown.
 */
export class StateElement extends ModelElement {
  static readonly tag = 'rl-state';
  static override properties: PropertyDeclarations = {
    machine: {},
    timers: { type: Boolean },
    until: {},
  };
  static override styles = [theme, faultStyles, styles];

  /** The machine to show, if not all. */
  declare machine: string | null;
  /** Also shows the running timers, counting down. */
  declare timers: boolean;
  /** Counts down only to these states, parted by spaces or commas. It implies `timers`. */
  declare until: string | null;

  #stopTicking: (() => void) | null = null;

  constructor() {
    super();
    this.machine = this.until = null;
    this.timers = false;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopTicking?.();
  }

  protected override draw(): unknown {
    this.#stopTicking?.();
    const entity = this.boundEntity;
    return html`<span role="status">${entity && this.#states(entity)}</span>
      ${entity && (this.timers || this.until) ? this.#countdowns(entity) : nothing}`;
  }

  #states(entity: Entity): unknown {
    const { wording } = this;
    const machines = machinesOf(entity, this.machine);
    const lineage = lineageOf(instanceOf(entity).type);
    return machines.map(({ name }) => [
      machines.length > 1
        ? html`<span class="machine" part="machine">${wording.nameIn(lineage, name)}</span> `
        : nothing,
      activePaths(Reflect.get(entity, name) as StateValue).map((path) => {
        const text = stateText(wording, lineage, name, path);
        return html`<span class="state" part="state ${path.join(' ')}">${text}</span> `;
      }),
    ]);
  }

  #countdowns(entity: Entity): unknown {
    const { now } = entity.$world;
    const { wording } = this;
    const lineage = lineageOf(instanceOf(entity).type);
    const deadlines = deadlinesOf(entity, machinesOf(entity, this.machine), namesIn(this.until));
    this.#tickFor(deadlines.map(({ at }) => at - now).filter((wait) => wait > 0));
    return deadlines.map(({ at, machine, target }) => {
      const time = countdownText(at - now, localeOf(this));
      const state = target ? stateText(wording, lineage, machine, target).split(' › ').at(-1)! : '';
      // Several are told apart by where they lead.
      const label = target && deadlines.length > 1 ? TIME_UNTIL : TIME_LEFT;
      return html`<span role="timer" part="timer">${wording.say(label, { time, state })}</span>`;
    });
  }

  /** Redraws when the next figure changes. */
  #tickFor(waits: readonly number[]): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.isConnected || waits.length === 0) return;
    const delay = Math.min(...waits.map((wait) => wait % 1000 || 1000));
    // A world's clock may stand still, just short of the next figure.
    const handle = view.setTimeout(() => this.requestUpdate(), Math.max(delay, 100));
    this.#stopTicking = () => view.clearTimeout(handle);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-state': StateElement;
  }
}
