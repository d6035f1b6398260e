// Draws what `<rl-lobby>` shows a player who is on the way into a room, or out of it.

import { css, html, nothing, type TemplateResult } from 'lit';
import type { LabelValues, Wording } from '../base/labels.js';
import { rememberedName } from './name.js';
import type { Visit } from './visit.js';
import { sayIn, type Word } from './words.js';

export const screenStyles = css`
  .narrow {
    max-width: 26rem;
    margin: clamp(0.5rem, 8vh, 5rem) auto;
    padding: 1.5rem;
  }
  .narrow .row {
    margin-top: 0.5rem;
  }
  .narrow button.primary {
    flex: 1;
  }
  .field {
    gap: 0.35rem;
  }
  rl-code-form + h3 {
    margin-top: 0.75rem;
  }
  .waiting {
    text-align: center;
  }
`;

export interface Exits {
  readonly back: () => void;
  readonly retry: () => void;
  readonly reload: () => void;
}

/** Null while the player is in the room. */
export function screenOf(visit: Visit, wording: Wording, exits: Exits): TemplateResult | null {
  const { progress, destination } = visit;
  const say = (key: Word, values?: LabelValues): string =>
    sayIn(wording, key, { code: destination.code.toUpperCase(), ...values });
  const back = html`<button type="button" @click=${exits.back}>${say('back')}</button>`;
  const notice = (title: Word, reason: string, way?: Word, act = exits.retry): TemplateResult =>
    html`<section class="card narrow stack" part="card">
      <h2 tabindex="-1" data-first>${say(title)}</h2>
      <p role="alert" part="reason">${reason}</p>
      <div class="row">
        ${way && html`<button class="primary" @click=${act}>${say(way)}</button>`} ${back}
      </div>
    </section>`;

  switch (progress.kind) {
    case 'joining':
      return html`<p class="narrow waiting hint" role="status">${say('joining')}</p>`;
    case 'misplaced':
      return notice('notJoined', say('otherGame', { game: wording.name(progress.game) }));
    case 'refused':
      if (progress.code === 'outdated')
        return notice('room', say('outdated'), 'reload', exits.reload);
      return notice(
        'notJoined',
        wording.reason(progress.reason),
        progress.code === 'room-not-found' ? undefined : 'tryAgain',
      );
    case 'seated': {
      const { ending } = progress.room;
      return ending && notice('room', say(ending), ending === 'ended' ? undefined : 'joinAgain');
    }
    case 'naming': {
      const { reason, isBusy } = progress;
      const submit = (event: Event): void => {
        event.preventDefault();
        const name = (event.target as Element).querySelector('input')!.value.trim();
        if (name) visit.joinAs(name);
        else visit.ask(say('needsName'));
      };
      return html`<form class="card narrow stack" part="card" aria-busy=${isBusy} @submit=${submit}>
        <h2>${say('room')}</h2>
        <div class="field stack">
          <label for="name">${say('name')}</label>
          <input
            id="name"
            data-first
            autocomplete="nickname"
            enterkeyhint="go"
            value=${rememberedName()}
            aria-describedby="reason hint"
            aria-invalid=${reason ? 'true' : nothing}
          />
          <p id="reason" class="reason" part="reason" role="alert">
            ${reason && wording.reason(reason)}
          </p>
          <p id="hint" class="hint">${say('nameHint')}</p>
        </div>
        <div class="row"><button class="primary">${say('enter')}</button>${back}</div>
      </form>`;
    }
  }
}
