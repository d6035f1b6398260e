// The inspector's buttons, and their icons.

import { html, nothing, type TemplateResult } from 'lit';

const ICONS = {
  first: 'M7 6v12M17 6l-6 6 6 6',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  last: 'M17 6v12M7 6l6 6-6 6',
  back: 'M19 12H5M11 6l-6 6 6 6',
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5.5v13l10-6.5Z',
  advance: 'M5 7l6 5-6 5ZM13 7l6 5-6 5Z',
  timer: 'M12 7a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM12 10.5V14l2 1.5M9.5 3.5h5',
  plus: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6 6 18',
  edit: 'M4 20l1-4.5L16 4.5 19.5 8l-11 11ZM13.5 7l3.5 3.5',
  bin: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  save: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  open: 'M12 16V5M7.5 9 12 4.5 16.5 9M5 20h14',
  keys: 'M3 6.5h18v11H3ZM7 10.5h.01M10.3 10.5h.01M13.7 10.5h.01M17 10.5h.01M8 14h8',
  light:
    'M12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7ZM12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6 7 7M17 17l1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4',
  dark: 'M19.5 14.5A8 8 0 1 1 9.5 4.5a7 7 0 0 0 10 10Z',
  system: 'M3.5 5h17v11h-17ZM8.5 20h7M12 16v4',
  enlarge: 'M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6',
  shrink: 'M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6',
  window: 'M10 5H5v14h14v-5M14 4h6v6M20 4l-8 8',
  right: 'M4 5h16v14H4ZM14 5v14',
  bottom: 'M4 5h16v14H4ZM4 14h16',
  warning: 'M12 4 3 19.5h18ZM12 10v4.5M12 17h.01',
  refusal: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16ZM6.5 6.5l11 11',
  step: 'M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4',
  start: 'M6 21V4h12l-3 4.5 3 4.5H6',
  logo: 'M3.5 4h8v6h-8ZM12.5 14h8v6h-8ZM11.5 7h5v4M12.5 17h-5v-4',
} as const;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;
}

interface Button {
  readonly icon?: IconName;
  readonly text?: string;
  /** Its name, where the text is missing or says too little. */
  readonly label?: string;
  /** Its tooltip, if not its label. */
  readonly hint?: string | null;
  /** The key that presses it. */
  readonly key?: string;
  readonly kind?: 'quiet' | 'plain' | 'primary' | 'danger';
  readonly enabled?: boolean;
  readonly act: () => void;
}

/** One that is not enabled keeps the focus, which `disabled` would drop in mid-use. */
export function button(options: Button): TemplateResult {
  const { text, label, key, kind = 'quiet', enabled = true, act } = options;
  const hint = options.hint ?? (key ? `${label ?? text ?? ''} (${key})` : label);
  return html`<button
    type="button"
    class="${kind} ${text ? '' : 'square'}"
    title=${hint ?? nothing}
    aria-label=${label ?? nothing}
    aria-keyshortcuts=${key ?? nothing}
    aria-disabled=${enabled ? nothing : 'true'}
    @click=${enabled ? act : nothing}
  >
    ${options.icon && icon(options.icon)}${text}
  </button>`;
}

export function link(text: string, act: () => void, hint?: string): TemplateResult {
  return html`<button type="button" class="link" title=${hint ?? nothing} @click=${act}>
    ${text}
  </button>`;
}
