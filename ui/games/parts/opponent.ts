// The choice of an opponent on one screen: a person or the computer, its strength, and the sides.
// It lives in three properties of the element, and is kept beside the saved game.

import type { ReactiveController, ReactiveElement } from 'lit';
import { STRENGTHS, type Strength } from '../../../games/strength.js';

const CHOICE_FORMAT = 1;
export const OPPONENTS = ['human', 'computer'] as const;

export interface Choice<Side extends string> {
  opponent: (typeof OPPONENTS)[number];
  strength: Strength;
  /** The side that the person plays. */
  side: Side;
}

export type OpponentHost<Side extends string> = ReactiveElement &
  Choice<Side> & { readonly storageKey: string | null };

function among<Value>(values: readonly Value[], given: unknown, otherwise: Value): Value {
  return values.find((value) => value === String(given).toLowerCase()) ?? otherwise;
}

/** With the default for whatever has no known value. */
export function choiceIn<Side extends string>(
  { opponent, strength, side }: Partial<Record<keyof Choice<Side>, unknown>>,
  sides: readonly [Side, Side],
): Choice<Side> {
  return {
    opponent: among(OPPONENTS, opponent, 'human'),
    strength: among(STRENGTHS, strength, 'medium'),
    side: among(sides, side, sides[0]),
  };
}

export class Opponent<Side extends string> implements ReactiveController {
  readonly #host: OpponentHost<Side>;
  readonly #sides: readonly [Side, Side];
  #key: string | null = null;
  /** The choice when it was last read or written. */
  #kept = '';
  #view: Window | null = null;

  constructor(host: OpponentHost<Side>, sides: readonly [Side, Side]) {
    this.#host = host;
    this.#sides = sides;
    host.addController(this);
  }

  get choice(): Choice<Side> {
    return choiceIn(this.#host, this.#sides);
  }

  hostConnected(): void {
    this.#view = this.#host.ownerDocument.defaultView;
    this.#view?.addEventListener('storage', this.#catchUp);
  }

  hostDisconnected(): void {
    this.#view?.removeEventListener('storage', this.#catchUp);
  }

  hostUpdate(): void {
    const { storageKey } = this.#host;
    const key = storageKey ? `${storageKey}.opponent` : null;
    if (key === this.#key) return this.#write();
    this.#key = key;
    this.#read();
  }

  get #text(): string {
    return JSON.stringify({ format: CHOICE_FORMAT, ...this.choice });
  }

  readonly #catchUp = ({ key }: StorageEvent): void => {
    if (key === this.#key) this.#read();
  };

  #read(): void {
    try {
      const text = this.#key && this.#view?.localStorage.getItem(this.#key);
      const stored = Object(JSON.parse(text ?? 'null')) as Record<string, unknown>;
      if (stored['format'] === CHOICE_FORMAT)
        Object.assign(this.#host, choiceIn(stored, this.#sides));
    } catch {
      // Storage is blocked, which the game's own save reports, or the text is damaged.
    }
    this.#kept = this.#text;
  }

  #write(): void {
    if (!this.#key || this.#kept === this.#text) return;
    this.#kept = this.#text;
    try {
      this.#view?.localStorage.setItem(this.#key, this.#kept);
    } catch {
      // The choice then holds until the page is left.
    }
  }
}
