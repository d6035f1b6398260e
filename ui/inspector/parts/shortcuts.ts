// The keys that work anywhere in the inspector, and the list of them.

import { css, html, type TemplateResult } from 'lit';

const SHORTCUTS = {
  earlier: ['[', 'Step back'],
  later: [']', 'Step forward'],
  start: ['{', 'Go to the start'],
  present: ['}', 'Return to the present'],
  pause: ['p', 'Pause or resume the clock'],
  timer: ['t', 'Advance to the next timer'],
  search: ['/', 'Search the objects'],
  details: ['o', 'Go to the chosen object'],
  timeline: ['l', 'Go to the timeline'],
  create: ['n', 'Create an object'],
  edit: ['e', 'Edit the chosen object'],
  back: ['b', 'Go back along the links followed'],
  diagram: ['d', 'Show the next diagram'],
  enlarge: ['m', 'Give the diagram all the room, or less'],
  dismiss: ['Escape', 'Close a message, the source or a form'],
  help: ['?', 'List these keys'],
} as const;

export type Shortcut = keyof typeof SHORTCUTS;

/** Null for a key that is being typed into a field, or that something else has taken. */
export function shortcutOf(event: KeyboardEvent): Shortcut | null {
  // Many keyboards need AltGr or Option for a bracket, and Windows reports AltGr as Control + Alt.
  const isSymbol = /^[^\p{L}\p{N}]$/u.test(event.key);
  const isChord = event.metaKey || (event.altKey ? !isSymbol : event.ctrlKey);
  const path = event.composedPath() as Partial<Element>[];
  const isTyped = path[0]?.matches?.('textarea, select, input:not([type=range], [type=checkbox])');
  const isInDialog = path.some(({ localName }) => localName === 'dialog');
  if (event.defaultPrevented || isChord || isTyped || isInDialog) return null;
  const names = Object.keys(SHORTCUTS) as Shortcut[];
  return names.find((name) => SHORTCUTS[name][0] === event.key) ?? null;
}

export function shortcutList(): TemplateResult {
  const rows = [...Object.values(SHORTCUTS), ['↑ ↓', 'Move through a list']];
  return html`<dl class="shortcuts">
    ${rows.map(
      ([key, text]) =>
        html`<dt><kbd>${key === 'Escape' ? 'Esc' : key}</kbd></dt>
          <dd>${text}</dd>`,
    )}
  </dl>`;
}

export const shortcutStyles = css`
  .shortcuts {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 5px 12px;
  }
  .shortcuts dt {
    text-align: end;
  }
  kbd {
    display: inline-block;
    min-width: 22px;
    padding: 0 5px;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 5px;
    background: var(--chrome);
    text-align: center;
  }
`;
