// The buttons under a diagram, which follow, zoom and fit it.

import { html, type TemplateResult } from 'lit';
import type { Label, Wording } from '../../base/labels.js';
import { ZOOM_STEP } from './gestures.js';
import type { Viewport } from './viewport.js';

const ZOOM_IN: Label = ['diagram.zoomIn', 'Zoom in'];
const ZOOM_OUT: Label = ['diagram.zoomOut', 'Zoom out'];
const FIT: Label = ['diagram.fit', 'Fit to view'];
const FOLLOW: Label = ['diagram.follow', 'Follow the active states'];

const SIGHT = 'M8 1v3M8 12v3M1 8h3M12 8h3M8 4a4 4 0 1 0 0 8a4 4 0 1 0 0-8';

function button(name: string, icon: string, act: () => void, kind = ''): TemplateResult {
  return html`<button
    type="button"
    class="quiet ${kind}"
    part="button"
    aria-label=${name}
    title=${name}
    @click=${act}
  >
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon} /></svg>
  </button>`;
}

export function viewButtons(viewport: Viewport, wording: Wording): TemplateResult {
  const follow = (): void => (viewport.isFollowing ? viewport.fit() : viewport.reset());
  return html`
    ${button(wording.say(FOLLOW), SIGHT, follow, 'follow')}
    ${button(wording.say(ZOOM_OUT), 'M3 8h10', () => viewport.zoom(1 / ZOOM_STEP))}
    ${button(wording.say(ZOOM_IN), 'M3 8h10M8 3v10', () => viewport.zoom(ZOOM_STEP))}
    ${button(wording.say(FIT), 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4', () => viewport.fit())}
  `;
}
