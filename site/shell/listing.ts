// A model's text, coloured, with each line in a row of its own.

import { html, type TemplateResult } from 'lit';
import { coloured } from '../../ui/inspector/parts/colouring.js';

export function listing(text: string, label: string): TemplateResult {
  const lines = text.trimEnd().split(/\r?\n/);
  return html`<div class="listing" role="group" aria-label=${label} tabindex="0">
    ${lines.map((line) => html`<code>${coloured(line)}</code>`)}
  </div>`;
}
