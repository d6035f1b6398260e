// The visitor's options, which this browser remembers and every page obeys.

export const SCHEMES = ['system', 'light', 'dark'] as const;

export interface Options {
  readonly scheme: (typeof SCHEMES)[number];
  /** Motion is reduced, even if the system does not ask for that. */
  readonly isStill: boolean;
}

const KEY = 'ruleloom.options';

export function storedOptions(): Options {
  let stored: Record<string, unknown> = {};
  try {
    stored = Object(JSON.parse(localStorage.getItem(KEY) ?? '{}')) as typeof stored;
  } catch {
    // Storage is blocked, or holds something else.
  }
  const scheme = SCHEMES.find((one) => one === stored['scheme']) ?? 'system';
  return { scheme, isStill: stored['isStill'] === true };
}

function obey({ scheme, isStill }: Options): void {
  const { dataset } = document.documentElement;
  dataset['scheme'] = scheme;
  dataset['motion'] = isStill ? 'reduce' : 'system';
}

export function setOptions(options: Options): void {
  obey(options);
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: 1, ...options }));
  } catch {
    // They then hold for this page alone.
  }
}

/** Obeys them now, and when another tab changes them. */
export function followOptions(): void {
  obey(storedOptions());
  addEventListener('storage', ({ key }) => key === KEY && obey(storedOptions()));
  addEventListener('pageshow', ({ persisted }) => persisted && obey(storedOptions()));
}
