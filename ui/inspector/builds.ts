// `<rl-inspector-builds>`: the faults of the last save of each model, and what it could not keep.

import { css, html, nothing, type TemplateResult } from 'lit';
import { RuleloomElement } from '../base/element.js';
import { button, icon } from './parts/buttons.js';
import { notices } from './parts/notices.js';
import { shared } from './parts/styles.js';
import { counted } from './parts/words.js';
import type { Build, Fault } from './subject.js';

const MOST_SHOWN = 50;

function someOf<Item>(items: readonly Item[], draw: (item: Item) => unknown): TemplateResult {
  const more = items.length - MOST_SHOWN;
  return html`${items.slice(0, MOST_SHOWN).map((item) => html`<li>${draw(item)}</li>`)}
  ${more > 0 ? html`<li class="faint">And ${more} more.</li>` : nothing}`;
}

function faultText({ text, place, message }: Fault): TemplateResult {
  return html`<pre>${text.trimEnd() || [place, message].filter(Boolean).join(': ')}</pre>`;
}

export class BuildsElement extends RuleloomElement {
  static readonly tag = 'rl-inspector-builds';
  static override properties = { builds: { attribute: false } };
  static override styles = [
    shared,
    notices,
    css`
      /* A grid shares its height evenly among the lists, and gives none more than it needs. */
      :host {
        display: grid;
        flex: none;
        grid-template-columns: minmax(0, 1fr);
        max-height: 45%;
        overflow-y: auto;
      }
      .scroll {
        min-height: 36px;
        border-bottom: 1px solid var(--line);
      }
      .notice {
        min-height: auto;
      }
      ul {
        display: grid;
        gap: 4px;
        padding: 8px 12px 10px 36px;
        overflow-wrap: anywhere;
      }
      li + li:has(pre) {
        margin-top: 10px;
      }
      pre {
        line-height: 1.5;
      }
    `,
  ];

  declare builds: readonly Build[];

  /** The lists that the user has opened or shut, until the next save. */
  readonly #toggled = new Set<string>();
  readonly #dismissed = new Set<string>();

  protected override render(): unknown {
    return this.builds.map((build) => [this.#faults(build), this.#losses(build)]);
  }

  #faults({ model, number, faults, isStale }: Build): unknown {
    const key = `faults ${number} ${model}`;
    if (faults.length === 0 || this.#dismissed.has(key)) return nothing;
    const errors = faults.filter(({ severity }) => severity === 'error');
    const warnings = faults.filter(({ severity }) => severity === 'warning');
    const isBad = errors.length > 0;
    const isOpen = isBad !== this.#toggled.has(key);
    const counts = [
      ...(isBad ? [counted(errors.length, 'error')] : []),
      ...(warnings.length > 0 ? [counted(warnings.length, 'warning')] : []),
    ];
    const toggle = (): void => {
      if (!this.#toggled.delete(key)) this.#toggled.add(key);
      this.requestUpdate();
    };
    return html`<div class="notice ${isBad ? 'bad' : 'odd'}">
        ${icon('warning')}
        <p class="grow" role=${isBad ? 'alert' : 'status'}>
          <strong>${model} has ${counts.join(' and ')}.</strong>
          ${isStale ? 'The last good model is still running.' : ''}
        </p>
        <button type="button" aria-expanded=${isOpen} @click=${toggle}>
          ${isOpen ? 'Hide' : 'Show'}
        </button>
        ${isBad ? nothing : this.#dismissal(key)}
      </div>
      ${isOpen ? this.#list(`Faults of ${model}`, someOf([...errors, ...warnings], faultText)) : nothing}`;
  }

  #losses({ model, number, losses }: Build): unknown {
    const key = `losses ${number} ${model}`;
    if (losses.length === 0 || this.#dismissed.has(key)) return nothing;
    return html`<div class="notice odd">
        ${icon('warning')}
        <p class="grow" role="status">
          <strong>The new ${model} could not keep everything.</strong>
          What does not fit is set aside until the world changes: undo the edit, or add a
          <code>was</code>, and it comes back.
        </p>
        ${this.#dismissal(key)}
      </div>
      ${this.#list(`Losses of ${model}`, someOf(losses, String))}`;
  }

  #list(label: string, items: TemplateResult): TemplateResult {
    return html`<div class="scroll" role="group" aria-label=${label} tabindex="0">
      <ul>
        ${items}
      </ul>
    </div>`;
  }

  #dismissal(key: string): TemplateResult {
    const act = (): void => {
      this.#dismissed.add(key);
      this.requestUpdate();
    };
    return button({ icon: 'close', label: 'Dismiss', act });
  }
}
