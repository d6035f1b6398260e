// The choice of an opponent on one screen: a person or the computer, its strength, and the sides.
// It lives in three properties of the element, and is kept beside the saved game.

import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import { STRENGTHS, type Strength } from '../../../games/strength.js';
import type { Wording } from '../../base/labels.js';
import { button } from './buttons.js';
import { speakerOf } from './labels.js';
import { Modal, type Sheet } from './modal.js';

const CHOICE_FORMAT = 1;
const OPPONENTS = ['human', 'computer'] as const;

export interface Choice<Side extends string> {
  opponent: (typeof OPPONENTS)[number];
  strength: Strength;
  /** The side that the person plays. */
  side: Side;
}

type Host<Side extends string> = ReactiveElement &
  Choice<Side> & { readonly storageKey: string | null };

export interface Sides<Side extends string> {
  /** The first is the person's, unless they choose. */
  readonly sides: readonly [Side, Side];
  nameOf(side: Side): string;
  wording(): Wording;
}

function among<Value>(values: readonly Value[], given: unknown, otherwise: Value): Value {
  return values.find((value) => value === String(given).toLowerCase()) ?? otherwise;
}

export class Opponent<Side extends string> implements ReactiveController {
  readonly #host: Host<Side>;
  readonly #game: Sides<Side>;
  readonly #modal: Modal;
  #key: string | null = null;
  /** The choice when it was last read or written. */
  #kept = '';
  #view: Window | null = null;

  constructor(host: Host<Side>, game: Sides<Side>) {
    this.#host = host;
    this.#game = game;
    this.#modal = new Modal(host);
    host.addController(this);
  }

  /** The element's properties, with the default for any that has no known value. */
  get choice(): Choice<Side> {
    return this.#tidy(this.#host);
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

  button(): TemplateResult {
    const text = speakerOf(this.#game.wording())('opponent');
    const icon = this.choice.opponent === 'computer' ? 'computer' : 'people';
    return button({ icon, text, act: () => this.#modal.show(this.#sheet(this.choice)) });
  }

  /** The dialog. Draw it once, after the rest. */
  render(): unknown {
    return this.#modal.render(speakerOf(this.#game.wording()));
  }

  #tidy({ opponent, strength, side }: Partial<Record<keyof Choice<Side>, unknown>>): Choice<Side> {
    const { sides } = this.#game;
    return {
      opponent: among(OPPONENTS, opponent, 'human'),
      strength: among(STRENGTHS, strength, 'medium'),
      side: among(sides, side, sides[0]),
    };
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
      if (stored['format'] === CHOICE_FORMAT) Object.assign(this.#host, this.#tidy(stored));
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

  /** Nothing changes until the player agrees, or the computer would move while they chose. */
  #sheet(draft: Choice<Side>): Sheet {
    const radios = <Key extends keyof Choice<Side>>(
      key: Key,
      values: readonly Choice<Side>[Key][],
      nameOf: (value: Choice<Side>[Key]) => string,
    ): TemplateResult => {
      const choose = (value: Choice<Side>[Key]): void => {
        draft[key] = value;
        this.#host.requestUpdate();
      };
      return html`<fieldset ?disabled=${key !== 'opponent' && draft.opponent === 'human'}>
        <legend class=${key === 'opponent' ? 'unseen' : nothing}>
          ${speakerOf(this.#game.wording())(key)}
        </legend>
        <div class="segments">
          ${values.map(
            (value) =>
              html`<label>
                <input
                  type="radio"
                  name=${key}
                  ?autofocus=${key === 'opponent' && draft[key] === value}
                  .checked=${draft[key] === value}
                  @change=${() => choose(value)}
                />${nameOf(value)}
              </label>`,
          )}
        </div>
      </fieldset>`;
    };
    const agree = (): void => {
      this.#modal.close();
      Object.assign(this.#host, draft);
    };
    return () => {
      const say = speakerOf(this.#game.wording());
      const body = [
        radios('opponent', OPPONENTS, say),
        radios('strength', STRENGTHS, say),
        radios('side', this.#game.sides, (side) => this.#game.nameOf(side)),
        button({ text: say('play'), primary: true, act: agree }),
      ];
      return { title: say('opponent'), body };
    };
  }
}
