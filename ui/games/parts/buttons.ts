// The buttons beside the board, and their icons.

import { html, nothing, type TemplateResult } from 'lit';

const ICONS = {
  pawn: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14Zm0 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z',
  across: 'M4 11h16v2H4Z',
  upright: 'M11 4h2v16h-2Z',
  first: 'M7 6v12M17 6l-6 6 6 6',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  latest: 'M17 6v12M7 6l6 6-6 6',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  plus: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6 6 18',
  open: 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8Z',
  save: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  hint: 'M10 21h4m-5-4h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8Z',
  computer: 'M3 5h18v11H3Zm5 15h8m-4-4v4',
  people: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4 21a8 6 0 0 1 16 0',
} as const;

interface Button {
  readonly icon?: keyof typeof ICONS;
  readonly text?: string;
  /** Its name for a screen reader, where the text is missing or says too little. */
  readonly label?: string;
  readonly enabled?: boolean;
  readonly pressed?: boolean;
  readonly primary?: boolean;
  /** In a dialog, the one that has the focus at first. */
  readonly autofocus?: boolean;
  readonly act: () => void;
}

/** One that is not enabled keeps the focus, which `disabled` would drop in mid-use. */
export function button(options: Button): TemplateResult {
  const { icon, text, label, enabled = true, pressed, primary, autofocus, act } = options;
  return html`<button
    type="button"
    class=${primary ? 'primary' : ''}
    title=${label ?? nothing}
    aria-label=${label ?? nothing}
    aria-disabled=${enabled ? nothing : 'true'}
    aria-pressed=${pressed ?? nothing}
    ?autofocus=${autofocus}
    @click=${enabled ? act : nothing}
  >
    ${icon && html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>`}
    ${text}
  </button>`;
}
