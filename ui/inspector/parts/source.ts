// `<rl-inspector-source>`: a line of a model among its neighbours.

import { css, html, nothing, type TemplateResult } from 'lit';
import { RuleloomElement } from '../../base/element.js';
import { button } from './buttons.js';
import { coloured } from './colouring.js';
import type { Excerpt } from './picks.js';
import { column, shared } from './styles.js';

const CONTEXT = 60;

/**
 * @fires rl-dismiss - The user has closed it.
 */
export class SourceElement extends RuleloomElement {
  static readonly tag = 'rl-inspector-source';
  static override properties = { excerpt: { attribute: false }, text: { attribute: false } };
  static override styles = [
    shared,
    column,
    css`
      :host {
        flex: 0 1 auto;
        max-height: min(45%, 198px);
        border-top: 1px solid var(--line);
        background: var(--panel);
      }
      .bar {
        gap: 10px;
        background: var(--chrome);
      }
      .scroll {
        flex: 0 1 auto;
        padding-block: 4px;
        line-height: 19px;
        tab-size: 2;
      }
      .lines {
        width: max-content;
        min-width: 100%;
      }
      .line {
        min-height: 19px;
        padding-inline: 12px;
      }
      .line code {
        white-space: pre;
      }
      .line[data-number]::before {
        display: inline-block;
        width: 4ch;
        margin-inline-end: 2ch;
        color: var(--faint);
        content: attr(data-number);
        text-align: end;
      }
      .line[aria-current] {
        background: var(--amber);
        box-shadow: inset 3px 0 var(--highlight);
      }
      .comment {
        color: var(--faint);
      }
      .text {
        color: var(--highlight);
      }
      .keyword {
        color: var(--accent);
        font-weight: 600;
      }
    `,
  ];

  declare excerpt: Excerpt;
  /** The text of the excerpt's file, if it is known. */
  declare text: string | null;

  #shown: readonly unknown[] = [];

  protected override render(): TemplateResult {
    const { title, source } = this.excerpt;
    const lines = this.#fromFile() ?? this.#fromDescription();
    const dismiss = (): void => void this.dispatchEvent(new Event('rl-dismiss'));
    return html`<div class="bar">
        <h2 class="cut" title=${title}>${title}</h2>
        <code class="faint cut grow">${source}</code>
        ${button({ icon: 'close', label: 'Close the source', act: dismiss })}
      </div>
      ${
        lines.length > 0
          ? html`<div class="scroll mono" role="group" aria-label="Source" tabindex="0">
              <div class="lines">${lines}</div>
            </div>`
          : nothing
      }`;
  }

  protected override updated(): void {
    const shown = [this.excerpt.source, this.text];
    if (shown.every((part, index) => part === this.#shown[index])) return;
    const box = this.renderRoot.querySelector('.scroll');
    const line = box?.querySelector<HTMLElement>('[aria-current]');
    if (!box || !line || box.clientHeight === 0) return;
    this.#shown = shown;
    box.scrollTop = line.offsetTop - Math.min(2 * line.offsetHeight, box.clientHeight / 3);
  }

  #fromFile(): TemplateResult[] | null {
    const number = Number(this.excerpt.source?.split(':').at(-1));
    const lines = this.text?.replace(/^\uFEFF/, '').split(/\r\n?|\n/) ?? [];
    if (!(number <= lines.length)) return null;
    const first = Math.max(1, number - CONTEXT);
    return lines.slice(first - 1, number + CONTEXT).map((line, index) => {
      const current = first + index === number ? 'true' : nothing;
      return html`<div class="line" data-number=${first + index} aria-current=${current}>
        <code>${coloured(line)}</code>
      </div>`;
    });
  }

  #fromDescription(): TemplateResult[] {
    return this.excerpt.lines.map(
      (line) => html`<div class="line"><code>${coloured(line)}</code></div>`,
    );
  }
}
