// What the user has chosen about the inspector's look, kept in `localStorage` where that works.

const KEY = 'ruleloom.inspector';
const FORMAT = 1;

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];
export type Side = 'right' | 'bottom';

export interface Preferences {
  readonly theme: Theme;
  /** Where the panel docks. Null leaves it to the window's shape. */
  readonly side: Side | null;
  /** The panel's share of the window. Null leaves it to the side. */
  readonly share: number | null;
}

function stored(): Partial<Record<keyof Preferences, unknown>> {
  try {
    const value = Object(JSON.parse(localStorage.getItem(KEY) ?? '{}')) as Record<string, unknown>;
    return value['format'] === FORMAT ? value : {};
  } catch {
    return {};
  }
}

export function preferences(): Preferences {
  const { theme, side, share } = stored();
  return {
    theme: THEMES.find((one) => one === theme) ?? 'system',
    side: side === 'right' || side === 'bottom' ? side : null,
    share: typeof share === 'number' && share > 0 && share < 1 ? share : null,
  };
}

export function prefer(choice: Partial<Preferences>): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, ...preferences(), ...choice }));
  } catch {
    // Storage is blocked or full, so the choice lasts as long as its element.
  }
}
