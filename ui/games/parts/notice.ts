// Draws what went wrong with the game that the browser keeps.

import { html, nothing } from 'lit';
import type { LabelValues } from '../../base/labels.js';
import { button } from './buttons.js';
import type { Notice } from './saving.js';

type Say = (key: Notice['kind'] | 'kept' | 'dismiss', values?: LabelValues) => string;

export function notice(shown: Notice | null, say: Say, dismiss: () => void): unknown {
  if (!shown) return nothing;
  const { kind, key, reason } = shown;
  return html`<div class="notice" part="notice">
    <p role="alert">
      ${say(kind)} ${kind === 'blocked' ? nothing : say('kept', { key })}
      ${reason && html`<small>${reason}</small>`}
    </p>
    ${button({ icon: 'close', label: say('dismiss'), act: dismiss })}
  </div>`;
}
