// `<rl-inspector-clock>`: the world's time, and the controls that stop it and move it on.

import { css, html, type TemplateResult } from 'lit';
import { windowOf } from '../parts/answer.js';
import { button, icon } from '../parts/buttons.js';
import { shared } from '../parts/styles.js';
import { durationOf, durationText, timeText } from '../parts/words.js';
import { PaneElement } from './pane.js';

export class ClockElement extends PaneElement {
  static readonly tag = 'rl-inspector-clock';
  static override styles = [
    shared,
    css`
      :host {
        flex: 1 1 auto;
      }
      .clock,
      form {
        display: flex;
        align-items: center;
        gap: 2px;
      }
      .time {
        display: grid;
        flex: 1 0 auto;
        min-width: 72px;
        margin-inline-end: 6px;
        font-size: 12px;
        font-variant-numeric: tabular-nums;
        line-height: 14px;
        white-space: nowrap;
      }
      .time .figure {
        font-size: 11px;
      }
      input {
        width: 60px;
      }
      .timer button {
        justify-content: start;
        min-width: 104px;
        font-variant-numeric: tabular-nums;
      }
    `,
  ];

  #tick: number | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    windowOf(this).clearTimeout(this.#tick);
  }

  protected override render(): TemplateResult {
    const { visit } = this;
    const { paused, nextDeadline } = visit.status.clock;
    const now = visit.now();
    const { day, time } = timeText(now);
    const wait = nextDeadline === null ? null : durationText(nextDeadline - now);
    return html`<div class="clock" role="group" aria-label="Clock">
      ${button({
        icon: paused ? 'play' : 'pause',
        label: paused ? 'Resume the clock' : 'Pause the clock',
        key: 'p',
        act: () => visit.clock({ kind: paused ? 'resume' : 'pause' }),
      })}
      <span class="time" role="timer">
        <strong>${time}</strong>
        <span class="figure">${[day, paused && 'paused'].filter(Boolean).join(', ')}</span>
      </span>
      <form @submit=${this.#advance}>
        <input
          aria-label="Time to advance by"
          title="Such as 500 ms, 90 s, 2 h or 3 d"
          value="1 min"
          autocomplete="off"
          spellcheck="false"
        />
        <button class="quiet square" aria-label="Advance the clock" title="Advance the clock">
          ${icon('advance')}
        </button>
      </form>
      <span class="timer">
        ${button({
          icon: 'timer',
          text: wait === null ? 'No timer' : `Skip ${wait}`,
          label: wait === null ? 'No timer is set' : `Skip ${wait} to the next timer`,
          key: 't',
          enabled: wait !== null,
          act: () => visit.clock({ kind: 'next-timer' }),
        })}
      </span>
    </div>`;
  }

  protected override updated(): void {
    const view = windowOf(this);
    view.clearTimeout(this.#tick);
    if (this.visit.status.clock.paused || !this.isConnected) return;
    this.#tick = view.setTimeout(() => this.requestUpdate(), 1000 - (this.visit.now() % 1000));
  }

  readonly #advance = (event: Event): void => {
    event.preventDefault();
    const { value } = this.renderRoot.querySelector('input')!;
    const milliseconds = durationOf(value);
    if (milliseconds !== null) return this.visit.clock({ kind: 'advance', milliseconds });
    this.visit.complain(`“${value}” is no length of time. Write one such as 90 s, 2 h or 3 d.`);
  };
}
