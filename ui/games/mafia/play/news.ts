// What the town is told: the latest announcement, and the story of the game.

import { html, nothing, type TemplateResult } from 'lit';
import type { Seen } from 'ruleloom/runtime';
import type { Announcement } from '../../../../generated/mafia/index.js';
import { face } from '../art/face.js';
import { portrait } from '../art/portraits.js';
import type { Scene } from '../scene.js';
import { roleInSentence } from './secrets.js';

type News = Seen<Announcement>;

function isOfNight({ news }: News): boolean {
  return news === 'Murdered' || news === 'QuietNight';
}

function wordsOf({ say }: Scene, { news, player }: News): readonly [string, string] {
  const values = {
    name: player?.name ?? '',
    character: player?.character?.name ?? '',
    role: player?.role ? roleInSentence(say, player.role) : '',
  };
  return [say(news, values), say(`${news}More`, values)];
}

/** The verdict, or the news at dawn. */
export function headline(scene: Scene): unknown {
  const latest = scene.town.announcements.findLast(({ news }) => news !== 'Departed');
  if (!latest) return nothing;
  const { news, player } = latest;
  const [title, more] = wordsOf(scene, latest);
  const picture =
    news === 'Eliminated' && player?.role ? portrait(player.role) : player && face(player);
  return html`<section class="card headline" part="card announcement">
    ${picture}
    <h3>${title}</h3>
    <p>${more}</p>
  </section>`;
}

function behindTheScenes({ town, say }: Scene, item: News): string[] {
  if (!isOfNight(item)) return [];
  const findings = town.seats.flatMap((player) => player.findings);
  const deeds = [
    ['wasGuarded', item.guarded],
    ['wasChecked', findings.find(({ night }) => night === item.day)?.suspect],
    ['wasAttacked', item.attacked],
  ] as const;
  return deeds.flatMap(([text, player]) => (player ? say(text, { name: player.name }) : []));
}

/** The newest first while it is still being written. */
export function chronicle(scene: Scene, { withSecrets }: { withSecrets: boolean }): TemplateResult {
  const { town, phase, say } = scene;
  const isWhole = phase === 'Over';
  const entry = (item: News): TemplateResult => {
    const [title, more] = wordsOf(scene, item);
    const secrets = withSecrets ? behindTheScenes(scene, item) : [];
    return html`<li>
      <span class="when">${say(isOfNight(item) ? 'night' : 'day', { day: item.day || 1 })}</span>
      <span><b>${title}.</b> ${secrets.length > 0 ? secrets.join(' ') : more}</span>
    </li>`;
  };
  const items = isWhole ? town.announcements : town.announcements.toReversed();
  return html`<section class="card stack" part="card chronicle" ?hidden=${items.length === 0}>
    <h3>${say(isWhole ? 'wholeStory' : 'chronicle')}</h3>
    <ul class="chronicle">
      ${items.map(entry)}
    </ul>
  </section>`;
}

/** The latest announcement, for a screen reader. */
export function crier(scene: Scene): TemplateResult {
  const latest = scene.town.announcements.at(-1);
  const text = latest && wordsOf(scene, latest).join('. ');
  return html`<p class="visually-hidden" role="status">${text}</p>`;
}
