// The name that a player last gave, which this browser offers in the next room.

const KEY = 'ruleloom.name';

export function rememberedName(): string {
  try {
    const { format, name } = JSON.parse(localStorage.getItem(KEY) ?? '') as Record<string, unknown>;
    return format === 1 && typeof name === 'string' ? name : '';
  } catch {
    return '';
  }
}

export function rememberName(name: string): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: 1, name: name.trim() }));
  } catch {
    // Storage is blocked or full, so the name is asked for again.
  }
}
