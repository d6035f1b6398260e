// `<rl-inspector-timeline>`: the steps and refusals so far, and the one at which the world stands.

import { css, html, nothing, type TemplateResult } from 'lit';
import type { Moment, MomentDetail } from '../../../runtime/probe/probe.js';
import type { Registrable } from '../../base/element.js';
import { Answer } from '../parts/answer.js';
import { button, icon } from '../parts/buttons.js';
import { ListElement, rowsOf, type Rows } from '../parts/list.js';
import { column, shared } from '../parts/styles.js';
import { timeText } from '../parts/words.js';
import { momentInFull, momentStyles } from './moment.js';
import { PaneElement } from './pane.js';
import { exportRun, importRun } from './run-files.js';

const ICONS = {
  start: 'start',
  do: 'step',
  undo: 'undo',
  redo: 'redo',
  refusal: 'refusal',
  error: 'warning',
} as const;

type Row = Moment | { readonly kind: 'start'; readonly number: number };

/** Another day than the clock's is named, in the place of the time. */
function whenOf(moment: Moment, today: string): TemplateResult {
  const { day, time } = timeText(moment.time);
  return html`<span class="figure" title="${day} ${time}"
    >${day === today ? time : day || '0 d'}</span
  >`;
}

function rowOf(row: Row, cursor: number, today: string): TemplateResult {
  const tone = row.number > cursor ? 'future' : row.kind;
  const problem = row.kind !== 'start' && row.problem;
  const verdict = row.kind === 'error' ? 'failed' : 'refused';
  const title = row.kind === 'start' ? 'Start' : row.title;
  const text = problem ? `${title}, ${verdict}: ${problem.message}` : title;
  return html`<span class="figure number">${row.number}</span>
    <span class="mark ${tone}">${icon(ICONS[row.kind])}</span>
    <span class="cut grow ${tone}" title=${text}>${text}</span>
    ${row.kind === 'start' ? nothing : whenOf(row, today)}`;
}

export class TimelineElement extends PaneElement {
  static readonly tag = 'rl-inspector-timeline';
  static override styles = [
    shared,
    column,
    momentStyles,
    css`
      :host {
        container-type: inline-size;
      }
      h2 {
        margin-inline-end: 6px;
      }
      .warning {
        color: var(--highlight);
        font-size: 12px;
        line-height: 14px;
      }
      @container (width < 500px) {
        h2:has(+ .warning:not(:empty)) {
          display: none;
        }
      }
      .halves {
        display: grid;
        flex: 1;
        grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
        min-height: 0;
      }
      .moment {
        border-top: 1px solid var(--line);
      }
      @container (width >= 500px) {
        .halves {
          grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
        }
        .moment {
          border-top: 0;
          border-inline-start: 1px solid var(--line);
        }
      }
    `,
  ];

  protected static override get uses(): readonly Registrable[] {
    return [ListElement];
  }

  readonly #moment = new Answer<MomentDetail | null>(this);
  /** The number of the moment whose changes are all shown. */
  #unfolded: number | null = null;
  #cursor: number | null = null;

  override focus(): void {
    this.#list?.focus();
  }

  get #list(): ListElement | null {
    return this.renderRoot.querySelector<ListElement>('rl-inspector-list');
  }

  protected override willUpdate(): void {
    const { probe, desk, status, revision } = this.visit;
    this.#moment.follow([desk], revision, () => probe.moment(status.timeline.cursor));
  }

  protected override render(): TemplateResult {
    const { visit } = this;
    const { cursor, last } = visit.course;
    const warning = cursor < last ? 'A step made here replaces the later ones.' : nothing;
    const picker = (): void => this.renderRoot.querySelector('input')?.click();
    const save = (): void => exportRun(visit, this);
    return html`<div class="bar">
        <h2>Timeline</h2>
        <span class="warning grow">${warning}</span>
        ${button({ icon: 'save', text: 'Export', label: 'Export the run', act: save })}
        ${button({ icon: 'open', text: 'Import', label: 'Import a run', act: picker })}
        ${visit.status.origin === 'sandbox' ? this.#emptying() : nothing}
        <input type="file" accept=".json,application/json" hidden @change=${this.#picked} />
      </div>
      <div class="halves">
        <rl-inspector-list .rows=${this.#rows()}></rl-inspector-list>
        <div class="moment scroll" role="group" aria-label="Changes" tabindex="0">
          ${this.#changes()}
        </div>
      </div>`;
  }

  /** New steps do not pull the list away from its reader, but travel does. */
  protected override updated(): void {
    const { first, cursor, last } = this.visit.course;
    const pastCursor = cursor < last ? cursor : null;
    if (pastCursor !== this.#cursor) this.#list?.reveal(cursor - first);
    this.#cursor = pastCursor;
  }

  #emptying(): TemplateResult {
    const { visit } = this;
    const ask = (): void =>
      visit.ask({
        title: 'Empty the sandbox?',
        text: 'All its objects and its timeline go. Export the run first to keep them.',
        action: 'Empty it',
        act: () => void visit.act((probe) => probe.reset()),
      });
    return button({ icon: 'bin', label: 'Empty the sandbox', act: ask });
  }

  #changes(): TemplateResult {
    const { value: moment, error, isCurrent } = this.#moment;
    if (error) return html`<p class="empty">${error}</p>`;
    if (!moment) {
      const { first, last } = this.visit.course;
      const text =
        first === last
          ? 'Each step and refusal will appear here, with what it changed.'
          : 'The world as it was at the start.';
      return html`<p class="empty">${isCurrent ? text : ''}</p>`;
    }
    const unfold = (): void => {
      this.#unfolded = moment.number;
      this.renderRoot.querySelector<HTMLElement>('.moment')?.focus();
      this.requestUpdate();
    };
    return momentInFull(this.visit, moment, this.#unfolded === moment.number ? null : unfold);
  }

  #rows(): Rows<unknown> {
    const { probe, desk, revision, course } = this.visit;
    const { first, cursor, last, go } = course;
    const today = timeText(this.visit.now()).day;
    return rowsOf<Row>({
      label: 'Timeline',
      question: [desk],
      revision,
      current: cursor - first,
      async load(offset, limit) {
        const from = first + Math.max(1, offset);
        const count = Math.min(limit, last - from + 1);
        const moments = count > 0 ? await probe.moments(from, count) : [];
        const start: Row[] = offset === 0 ? [{ kind: 'start', number: first }] : [];
        return { total: last - first + 1, items: [...start, ...moments] };
      },
      draw: (row) => rowOf(row, cursor, today),
      isChosen: ({ number }) => number === cursor,
      choose: ({ number }) => go(number),
    });
  }

  readonly #picked = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) importRun(this.visit, file);
    // The same file may be picked again once it is mended.
    input.value = '';
  };
}
