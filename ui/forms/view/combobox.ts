// A text input with a list of what matches it, fetched a page at a time. It follows the
// combobox pattern of WAI-ARIA, and is drawn in its host's own tree, so that labels can name it.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import type { Page } from '../../../runtime/desk/desk.js';
import { messageOf } from '../../../runtime/values/message.js';
import type { Wording } from '../../base/labels.js';
import type { Query } from '../state/form.js';
import { WORDS } from '../words.js';

const PAGE = 50;
/** After a search that took longer than this, the next waits for a pause in the typing. */
const SLOW_SEARCH = 40;
const PAUSE = 200;

export interface Suggestion {
  readonly label: string;
  /** Tells apart two with the same label. */
  readonly detail?: string;
  readonly isChosen?: boolean;
  choose(): void;
}

export interface ComboboxProps {
  /** The input's. */
  readonly id: string;
  readonly name: string;
  /** Shown while the user is not searching. */
  readonly text: string;
  readonly placeholder: string;
  readonly wording: Wording;
  readonly search: (query: Query) => Promise<Page<Suggestion>>;
  /** Listed ahead of what `search` finds. */
  readonly first?: readonly Suggestion[];
  readonly clear?: (() => void) | null;
  readonly isRequired?: boolean;
  readonly isInvalid?: boolean;
  readonly describedBy?: string;
}

const scrollTo = (option: Element | undefined): void =>
  queueMicrotask(() => option?.scrollIntoView({ block: 'nearest' }));

export class Combobox {
  readonly #redraw: () => void;
  #props!: ComboboxProps;
  #isOpen = false;
  /** What the user has typed; null if nothing. */
  #query: string | null = null;
  /** Null until the first answer. */
  #found: Page<Suggestion> | null = null;
  #failure: string | null = null;
  #active = -1;
  /** The search whose answer is awaited. Any other's is stale. */
  #pending: object | null = null;
  /** Enter was pressed before the answer came. */
  #choosesOnAnswer = false;
  #isSlow = false;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  render(props: ComboboxProps): TemplateResult {
    this.#props = props;
    const { id, name, text, wording, clear } = props;
    const options = this.#isOpen ? this.#options : [];
    const note = this.#isOpen ? this.#note(options.length) : '';
    return html`<div class="combobox">
      <input
        id=${id}
        part="input"
        role="combobox"
        autocomplete="off"
        spellcheck="false"
        aria-autocomplete="list"
        aria-controls="${id}-list"
        aria-expanded=${options.length > 0}
        aria-activedescendant=${options[this.#active] ? `${id}-${this.#active}` : nothing}
        aria-required=${props.isRequired ? 'true' : nothing}
        aria-invalid=${props.isInvalid ? 'true' : nothing}
        aria-describedby=${props.describedBy ?? nothing}
        placeholder=${props.placeholder}
        .value=${live(this.#query ?? text)}
        @input=${this.#onInput}
        @change=${(event: Event) => event.stopPropagation()}
        @click=${this.#onClick}
        @keydown=${this.#onKey}
        @blur=${this.#onBlur}
      />
      ${
        clear && text
          ? html`<button
              type="button"
              class="quiet cross"
              tabindex="-1"
              aria-label=${wording.say(WORDS.clear, { name })}
              @click=${clear}
            ></button>`
          : nothing
      }
      <div
        class=${options.length > 0 || note ? 'popup' : 'visually-hidden'}
        part="popup"
        @mousedown=${(event: Event) => event.preventDefault()}
      >
        <div
          id="${id}-list"
          role="listbox"
          tabindex="-1"
          aria-label=${name}
          aria-busy=${this.#pending !== null}
          ?hidden=${options.length === 0}
          @scroll=${this.#onScroll}
        >
          ${options.map((option, index) => this.#option(option, index, options))}
        </div>
        <div class="note" role="status">${note}</div>
      </div>
    </div>`;
  }

  #option(option: Suggestion, index: number, all: readonly Suggestion[]): TemplateResult {
    const isActive = index === this.#active;
    const isAmbiguous = all.some((other) => other !== option && other.label === option.label);
    return html`<div
      id="${this.#props.id}-${index}"
      role="option"
      part="option"
      class=${option.isChosen ? 'chosen' : ''}
      aria-selected=${isActive}
      ${ref(isActive ? scrollTo : undefined)}
      @click=${() => this.#choose(option)}
    >
      <span>${option.label}</span>${isAmbiguous ? html` <small>${option.detail}</small>` : nothing}
    </div>`;
  }

  get #options(): readonly Suggestion[] {
    if (!this.#found) return [];
    const text = (this.#query ?? '').trim().toLowerCase();
    const first = this.#props.first?.filter(({ label }) => label.toLowerCase().includes(text));
    return [...(first ?? []), ...this.#found.items];
  }

  #note(count: number): string {
    const { wording } = this.#props;
    if (this.#failure !== null || !this.#found) return wording.reason(this.#failure ?? '');
    if (count === 0) return wording.say(this.#query ? WORDS.noMatch : WORDS.nothing);
    const { total, items } = this.#found;
    if (items.length >= total) return '';
    return wording.say(WORDS.partial, { shown: items.length, total: total.toLocaleString() });
  }

  async #fetch(earlier: readonly Suggestion[] = []): Promise<void> {
    const search = (this.#pending = {});
    const query = { text: this.#query ?? '', offset: earlier.length, limit: PAGE };
    this.#isOpen = true;
    this.#redraw();
    if (this.#isSlow && query.text) await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (search !== this.#pending) return;
    const started = performance.now();
    const answer = await this.#props.search(query).catch(messageOf);
    if (query.text) this.#isSlow = performance.now() - started > SLOW_SEARCH;
    if (search !== this.#pending) return;
    const page = typeof answer === 'string' ? { total: 0, items: [] } : answer;
    this.#pending = null;
    this.#failure = typeof answer === 'string' ? answer : null;
    this.#found = { total: page.total, items: [...earlier, ...page.items] };
    const [best] = this.#options;
    if (this.#choosesOnAnswer && best) this.#choose(best);
    this.#choosesOnAnswer = false;
    this.#redraw();
  }

  #fetchMore(): void {
    const found = this.#found;
    if (found && !this.#pending && found.items.length < found.total) void this.#fetch(found.items);
  }

  #close(): void {
    this.#isOpen = this.#choosesOnAnswer = false;
    this.#query = this.#found = this.#pending = this.#failure = null;
    this.#active = -1;
    this.#redraw();
  }

  #choose(option: Suggestion): void {
    this.#close();
    option.choose();
  }

  readonly #onInput = (event: Event): void => {
    this.#query = (event.target as HTMLInputElement).value;
    this.#active = this.#query ? 0 : -1;
    this.#choosesOnAnswer = false;
    void this.#fetch();
  };

  readonly #onClick = (event: Event): void => {
    if (this.#isOpen) return;
    (event.target as HTMLInputElement).select();
    void this.#fetch();
  };

  readonly #onBlur = (): void => {
    if (this.#query === '' && this.#props.text) this.#props.clear?.();
    this.#close();
  };

  readonly #onScroll = (event: Event): void => {
    const { scrollTop, scrollHeight, clientHeight } = event.target as Element;
    if (scrollTop > scrollHeight - 2 * clientHeight) this.#fetchMore();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    const options = this.#options;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const next = this.#active + (event.key === 'ArrowDown' ? 1 : -1);
      this.#active = Math.max(0, Math.min(next, options.length - 1));
      if (!this.#isOpen) void this.#fetch();
      else if (next >= options.length - 5) this.#fetchMore();
      this.#redraw();
    } else if (event.key === 'Enter' && this.#isOpen) {
      const option = options[this.#active];
      if (this.#pending && this.#active === 0) this.#choosesOnAnswer = true;
      else if (option) this.#choose(option);
      else if (!this.#query) this.#onBlur();
    } else if (event.key === 'Escape' && this.#isOpen) {
      event.stopPropagation();
      this.#close();
    } else {
      return;
    }
    event.preventDefault();
  };
}
