// The lines above a board: how the game stands, and what led there.

import { html, type TemplateResult } from 'lit';

export function statusLines(headline: string, story: string): TemplateResult {
  return html`<div class="status" part="status" role="status">
    <p class="headline">${headline}</p>
    <p class="story">${story}</p>
  </div>`;
}
