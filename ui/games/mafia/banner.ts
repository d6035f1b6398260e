// The picture above every screen, with the phase and its clock.

import { html, nothing, type TemplateResult } from 'lit';
import { countdownText } from '../../elements/countdown.js';
import type { Ticker } from '../../lobby/ticker.js';
import { town, type Sky } from './art/town.js';
import type { Phase, Scene } from './scene.js';

const SKIES: Record<Phase, Sky> = {
  Lobby: 'dusk',
  Reveal: 'night',
  Debate: 'day',
  Vote: 'day',
  Verdict: 'dusk',
  Bodyguard: 'night',
  Detective: 'night',
  Mafia: 'night',
  Dawn: 'dawn',
  Over: 'day',
};

const URGENT_SECONDS = 5;

export interface Banner {
  readonly sky: Sky;
  readonly title: string;
  readonly caption?: string;
  /** A `poster` is tall, and a `pinned` one stays in sight. */
  readonly shape?: 'poster' | 'pinned';
  readonly clock?: TemplateResult;
}

export function banner({ sky, title, caption, shape, clock }: Banner): TemplateResult {
  return html`<div class="sky ${shape}" part="banner" data-sky=${sky}>
    ${town()}
    <div class="titles" aria-live="polite" aria-atomic="true">
      ${caption ? html`<p part="caption">${caption}</p>` : nothing}
      <h2 part="title" tabindex="-1">${title}</h2>
    </div>
    ${clock}
  </div>`;
}

function clockOf({ town, world, say }: Scene, ticker: Ticker): TemplateResult | undefined {
  const [timer] = town.$timers;
  if (!timer) return undefined;
  const seconds = ticker.seconds(timer.deadline - world.now);
  return html`<span
    class="clock ${seconds <= URGENT_SECONDS ? 'urgent' : ''}"
    part="clock"
    role="timer"
    aria-label=${say('timeLeft')}
    >${countdownText(seconds * 1000)}</span
  >`;
}

export function bannerOf(scene: Scene, ticker: Ticker): Banner {
  const { town, me, phase, code, say } = scene;
  const sky = SKIES[phase];
  if (phase === 'Lobby') return { sky, title: say(phase), caption: say('room', { code }) };
  if (phase === 'Over') {
    const outcome = town.winners.includes(me) ? 'youWon' : 'gameOver';
    return {
      sky: town.ending === 'CitizensWin' ? sky : 'night',
      title: say(town.ending ?? 'gameOver'),
      caption: say(town.ending === 'Abandoned' ? 'nobodyPlayed' : outcome),
    };
  }
  const time = phase === 'Reveal' ? 'evening' : town.$isIn('phase', 'Night') ? 'night' : 'day';
  const caption = say(time, { day: town.day });
  return { sky, title: say(phase), caption, shape: 'pinned', clock: clockOf(scene, ticker) };
}
