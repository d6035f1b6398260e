// How a subject's panes share the room: all at once in a window, the diagram and one other in a
// docked panel, and one at a time where there is less room still.

import { css, html, type TemplateResult } from 'lit';
import { button } from './buttons.js';

export type Pane = 'diagram' | 'objects' | 'details' | 'timeline';

const NAMES = { diagram: 'Diagram', objects: 'Objects', details: 'Details', timeline: 'Timeline' };

export function paneTabs(
  panes: readonly Pane[],
  shown: Pane,
  show: (pane: Pane) => void,
): TemplateResult {
  return html`<div class="tabs switch" role="group" aria-label="Panes">
    ${panes.map(
      (pane) =>
        html`<button
          type="button"
          data-for=${pane}
          aria-pressed=${pane === shown}
          @click=${() => show(pane)}
        >
          ${NAMES[pane]}
        </button>`,
    )}
  </div>`;
}

export function enlarger(isEnlarged: boolean, set: (isEnlarged: boolean) => void): TemplateResult {
  return button({
    icon: isEnlarged ? 'shrink' : 'enlarge',
    label: isEnlarged ? 'Show the other panes' : 'Give the diagram all the room',
    key: 'm',
    act: () => set(!isEnlarged),
  });
}

/**
 * For `.panes[data-pane]`, which holds the tabs, one element of each pane's class, and `.foot`.
 * While it is `.enlarged`, the diagram has all the room.
 */
export const layout = css`
  :host {
    position: relative;
    flex: 1;
    container: subject / size;
  }
  .panes {
    display: grid;
    flex: 1;
    grid-template: 'switch' auto 'pane' minmax(0, 1fr) 'foot' auto / minmax(0, 1fr);
    min-height: 0;
  }
  .switch {
    grid-area: switch;
    background: var(--chrome);
  }
  .foot {
    grid-area: foot;
  }
  .diagram,
  .objects,
  .details,
  .timeline {
    display: none;
    grid-area: pane;
    contain: strict;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  [data-pane='diagram'] > .diagram,
  [data-pane='objects'] > .objects,
  [data-pane='details'] > .details,
  [data-pane='timeline'] > .timeline {
    display: flex;
  }

  @container subject (height >= 560px) or (width >= 720px) {
    .panes {
      grid-template:
        'diagram' minmax(0, 1fr) 'switch' auto 'pane' minmax(0, 1fr) 'foot' auto
        / minmax(0, 1fr);
    }
    .panes > .diagram {
      display: flex;
      grid-area: diagram;
      border-bottom: 1px solid var(--line);
    }
    [data-for='diagram'] {
      display: none;
    }
    [data-pane='diagram'] > .details {
      display: flex;
    }
    [data-pane='diagram'] [data-for='details'] {
      box-shadow: inset 0 -2px var(--accent);
      color: var(--ink);
    }
  }

  @container subject (width >= 720px) {
    .panes {
      grid-template:
        'diagram switch' auto 'diagram pane' minmax(0, 1fr) 'foot foot' auto
        / minmax(0, 1fr) minmax(340px, 42%);
    }
    .panes > .diagram {
      border-inline-end: 1px solid var(--line);
      border-bottom: 0;
    }
  }

  @container subject (width >= 1040px) and (height >= 520px) {
    .panes {
      grid-template:
        'objects diagram details' minmax(0, 1fr)
        'objects timeline details' clamp(170px, 29%, 320px)
        'foot foot foot' auto
        / auto minmax(0, 1fr) clamp(310px, 25%, 440px);
    }
    .switch {
      display: none;
    }
    .panes > .diagram {
      border: 0;
    }
    .panes > .objects {
      display: flex;
      grid-area: objects;
      width: clamp(220px, 18cqw, 300px);
      border-inline-end: 1px solid var(--line);
    }
    .panes > .details {
      display: flex;
      grid-area: details;
      border-inline-start: 1px solid var(--line);
    }
    .panes > .timeline {
      display: flex;
      grid-area: timeline;
      border-top: 1px solid var(--line);
    }
  }

  .panes.enlarged {
    grid-template: 'diagram' minmax(0, 1fr) 'foot' auto / minmax(0, 1fr);
  }
  .panes.enlarged > .diagram {
    display: flex;
    grid-area: diagram;
    border: 0;
  }
  .panes.enlarged > :not(.diagram, .foot) {
    display: none;
  }
`;
