// The dialog in which a player chooses their opponent.

import { html, nothing, type TemplateResult } from 'lit';
import { STRENGTHS } from '../../../games/strength.js';
import type { Wording } from '../../base/labels.js';
import { button } from './buttons.js';
import { speakerOf } from './labels.js';
import type { Sheet } from './modal.js';
import { OPPONENTS, type Choice, type OpponentHost } from './opponent.js';

interface Asking<Side extends string> {
  readonly sides: readonly Side[];
  nameOf(side: Side): string;
  wording(): Wording;
  close(): void;
}

/** Nothing changes until the player agrees, or the computer would move while they chose. */
export function opponentSheet<Side extends string>(
  host: OpponentHost<Side>,
  draft: Choice<Side>,
  asking: Asking<Side>,
): Sheet {
  const radios = <Key extends keyof Choice<Side>>(
    key: Key,
    values: readonly Choice<Side>[Key][],
    nameOf: (value: Choice<Side>[Key]) => string,
  ): TemplateResult => {
    const choose = (value: Choice<Side>[Key]): void => {
      draft[key] = value;
      host.requestUpdate();
    };
    return html`<fieldset ?disabled=${key !== 'opponent' && draft.opponent === 'human'}>
      <legend class=${key === 'opponent' ? 'unseen' : nothing}>
        ${speakerOf(asking.wording())(key)}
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
    asking.close();
    Object.assign(host, draft);
  };
  return () => {
    const say = speakerOf(asking.wording());
    const body = [
      radios('opponent', OPPONENTS, say),
      radios('strength', STRENGTHS, say),
      radios('side', asking.sides, (side) => asking.nameOf(side)),
      button({ text: say('play'), primary: true, act: agree }),
    ];
    return { title: say('opponent'), body };
  };
}
