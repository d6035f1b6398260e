// `<rl-inspector-list>`: a list of any length, which asks for and draws only the rows in view.

import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Page } from '../../../runtime/desk/desk.js';
import { RuleloomElement } from '../../base/element.js';
import { Answer, windowOf } from './answer.js';
import { column, shared } from './styles.js';

/** Rows are fetched in blocks, so that a little scrolling asks nothing. */
const BLOCK = 20;

export interface Rows<Item> {
  readonly label: string;
  /** What is listed. When a part differs, it is another list, shown from its top. */
  readonly question: readonly unknown[];
  /** When it differs, the same list may have other rows. */
  readonly revision: unknown;
  /** A row to keep in view as it moves, unless the user has scrolled away from it. */
  readonly current?: number;
  /** What to say when there are no rows. */
  readonly empty?: string;
  /** Words to stand above the rows. */
  readonly caption?: (total: number) => string;
  load(offset: number, limit: number): Promise<Page<Item>>;
  draw(item: Item): TemplateResult;
  isChosen(item: Item): boolean;
  /** A click or Enter is `final`; an arrow key only passes by. */
  choose(item: Item, final: boolean): void;
}

/** Lets TypeScript infer the items' type, which the element need not know. */
export function rowsOf<Item>(rows: Rows<Item>): Rows<unknown> {
  return rows;
}

export class ListElement extends RuleloomElement {
  static readonly tag = 'rl-inspector-list';
  static override properties = { rows: { attribute: false } };
  static override styles = [
    shared,
    column,
    css`
      .scroll {
        flex: 1 1 auto;
        overflow: hidden auto;
        overflow-anchor: none;
      }
      .caption {
        padding: 7px 12px 3px;
      }
      .extent {
        height: calc(var(--total) * var(--control));
        padding-top: calc(var(--offset) * var(--control));
      }
      [role='option'] {
        display: flex;
        align-items: center;
        gap: 8px;
        height: var(--control);
        padding-inline: 12px;
        cursor: pointer;
        user-select: none;
      }
      [role='option']:hover {
        background: var(--wash);
      }
      [role='option'][aria-selected='true'] {
        background: var(--tint);
        box-shadow: inset 3px 0 var(--accent);
      }
      .scroll:focus-visible:has(#active) {
        outline: none;
      }
      :focus-visible #active {
        outline: 2px solid var(--accent);
        outline-offset: -2px;
      }
      .number {
        min-width: 3ch;
        text-align: end;
      }
      .mark {
        display: flex;
        margin-inline: -3px;
      }
      .refusal,
      .error {
        color: var(--danger);
      }
      .future {
        color: var(--faint);
        font-style: italic;
      }
      @media (forced-colors: active) {
        [role='option'][aria-selected='true'] {
          border-inline-start: 4px solid Highlight;
        }
      }
    `,
  ];

  declare rows: Rows<unknown>;

  readonly #page = new Answer<Page<unknown> & { readonly offset: number }>(this);
  #resizes: ResizeObserver | null = null;
  #measured: Element | null = null;
  #top = 0;
  #height = 0;
  #rowHeight = 28;
  /** A row to scroll to, once it has arrived. */
  #wanted: number | null = null;
  /** The row that the keys have reached, until it has arrived and is chosen. */
  #reached: number | null = null;
  /** Enter was pressed before the rows of the latest question had arrived. */
  #isEntered = false;

  /** Brings a row into view. */
  reveal(index: number): void {
    this.#wanted = index;
    this.requestUpdate();
  }

  override focus(): void {
    this.#box?.focus();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes = new (windowOf(this).ResizeObserver)(() => this.#resized());
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
  }

  get #box(): HTMLElement | null {
    return this.renderRoot.querySelector('.scroll');
  }

  get #visibleRows(): number {
    return Math.ceil(this.#height / this.#rowHeight);
  }

  get #firstInView(): number {
    return Math.ceil(this.#top / this.#rowHeight);
  }

  #isInView(index: number): boolean {
    const top = index * this.#rowHeight;
    return top + this.#rowHeight > this.#top && top < this.#top + this.#height;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { rows } = this;
    if (changed.has('rows')) this.#follow(changed.get('rows'));
    const visible = this.#visibleRows;
    const first = this.#wanted === null ? this.#top / this.#rowHeight : this.#wanted - visible;
    const offset = Math.max(0, Math.floor(first / BLOCK - 0.5) * BLOCK);
    const limit = (Math.ceil((visible * (this.#wanted === null ? 1 : 2)) / BLOCK) + 2) * BLOCK;
    this.#page.follow([...rows.question, offset, limit], rows.revision, async () => ({
      ...(await rows.load(offset, limit)),
      offset,
    }));
  }

  #follow(old: Rows<unknown> | undefined): void {
    const { question, current } = this.rows;
    if (!old?.question.every((part, index) => Object.is(part, question[index]))) {
      this.#wanted = current ?? 0;
      this.#reached = null;
      this.#isEntered = false;
    } else if (current !== undefined && old.current !== undefined && current !== old.current) {
      const isFollowed = this.#wanted !== null || this.#height === 0 || this.#isInView(old.current);
      if (isFollowed) this.#wanted = current;
    }
  }

  protected override render(): TemplateResult {
    const { rows } = this;
    const { value, error } = this.#page;
    if (!value || value.total === 0) {
      return html`<p class="empty">${error ?? (value ? rows.empty : '')}</p>`;
    }
    const { total, items, offset } = value;
    const active = this.#activeIndex();
    // A `style` attribute would break a strict Content-Security-Policy.
    const size = (extent?: Element): void => {
      (extent as HTMLElement | undefined)?.style.setProperty('--total', String(total));
      (extent as HTMLElement | undefined)?.style.setProperty('--offset', String(offset));
    };
    return html`${rows.caption && html`<p class="caption figure cut">${rows.caption(total)}</p>`}
      <div
        class="scroll"
        role="listbox"
        tabindex="0"
        aria-label=${rows.label}
        aria-activedescendant=${this.#itemAt(active) === undefined ? nothing : 'active'}
        @scroll=${this.#measure}
        @keydown=${this.#press}
      >
        <div class="extent" ${ref(size)}>
          ${items.map(
            (item, index) =>
              html`<div
                role="option"
                id=${offset + index === active ? 'active' : nothing}
                aria-selected=${rows.isChosen(item)}
                aria-posinset=${offset + index + 1}
                aria-setsize=${total}
                @click=${() => rows.choose(item, true)}
              >
                ${rows.draw(item)}
              </div>`,
          )}
        </div>
      </div>`;
  }

  protected override updated(): void {
    const { value, isCurrent } = this.#page;
    const box = this.#box;
    if (value && isCurrent && this.#isEntered) this.#enter();
    if (!value || !isCurrent || !box) return;
    // The rows' height is known only once there are some.
    if (box !== this.#measured) return queueMicrotask(this.#measure);
    if (this.#wanted !== null && this.#height > 0) {
      const top = this.#wanted * this.#rowHeight;
      const lowest = top + this.#rowHeight - this.#height;
      box.scrollTop = Math.min(top, Math.max(box.scrollTop, lowest));
      this.#top = box.scrollTop;
      // The current row may be newer than the rows that have arrived.
      if (this.#wanted < value.total || this.#wanted !== this.rows.current) this.#wanted = null;
    }
    const reached = this.#reached === null ? undefined : this.#itemAt(this.#reached);
    this.#reached = null;
    if (reached !== undefined) this.rows.choose(reached, false);
  }

  #itemAt(index: number): unknown {
    const page = this.#page.value;
    return page?.items[index - page.offset];
  }

  /** The row that the keys start from; -1 if none. */
  #activeIndex(): number {
    const { items = [], offset = 0 } = this.#page.value ?? {};
    const chosen = items.findIndex((item) => this.rows.isChosen(item));
    return this.#reached ?? this.rows.current ?? (chosen < 0 ? -1 : offset + chosen);
  }

  #enter(): void {
    this.#isEntered = !this.#page.isCurrent;
    if (this.#isEntered) return;
    const active = this.#activeIndex();
    const item = this.#itemAt(active < 0 ? (this.#wanted ?? this.#firstInView) : active);
    if (item !== undefined) this.rows.choose(item, true);
  }

  #resized(): void {
    const { current } = this.rows;
    if (current !== undefined && (this.#height === 0 || this.#isInView(current))) {
      this.#wanted ??= current;
    }
    this.#measure();
  }

  readonly #measure = (): void => {
    const row = this.renderRoot.querySelector('[role="option"]');
    this.#rowHeight = row?.getBoundingClientRect().height || this.#rowHeight;
    this.#height = (this.#box ?? this).clientHeight;
    this.#top = this.#box?.scrollTop ?? 0;
    this.#measured = this.#box;
    this.requestUpdate();
  };

  readonly #press = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const last = (this.#page.value?.total ?? 0) - 1;
    const active = this.#activeIndex();
    const from = active < 0 ? this.#firstInView - 1 : active;
    const page = Math.max(1, this.#visibleRows - 1);
    const target = {
      ArrowDown: from + 1,
      ArrowUp: from - 1,
      PageDown: from + page,
      PageUp: from - page,
      Home: 0,
      End: last,
    }[event.key];
    if (target !== undefined) {
      this.#reached = Math.max(0, Math.min(last, target));
      this.reveal(this.#reached);
    } else if (event.key === 'Enter' || event.key === ' ') this.#enter();
    else return;
    event.preventDefault();
  };
}
