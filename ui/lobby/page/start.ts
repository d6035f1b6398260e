// The script of the page that `ruleloom serve` gives when it has no other.

import { html, render } from 'lit';
import type { Model } from 'ruleloom/runtime';
import { describeRoom } from '../../../rooms/client/api.js';
import { register } from '../../base/element.js';
import { humanised, Wording } from '../../base/labels.js';
import { codeIn } from '../address.js';
import { CodeFormElement, LobbyElement, RoomListElement } from '../index.js';
import { sayIn } from '../words.js';
import { OverviewElement } from './overview.js';

/** How to load each model, by its name on the server. */
export type Games = readonly (readonly [name: string, load: () => Promise<{ model: Model }>])[];

async function gameFor(games: Games): Promise<Games[number] | undefined> {
  const code = codeIn(location.href);
  const room = code ? await describeRoom({ code }).catch(() => null) : null;
  const wanted = room?.game ?? new URLSearchParams(location.search).get('game');
  // Any game's lobby can say why a room was not found.
  return (
    games.find(([name]) => name === wanted) ?? (code || games.length === 1 ? games[0] : undefined)
  );
}

function choice(games: Games): unknown {
  const wording = new Wording();
  const link = ([name]: Games[number]): unknown =>
    html`<li><a href="/?game=${encodeURIComponent(name)}">${humanised(name)}</a></li>`;
  return html`<h1>${sayIn(wording, 'games')}</h1>
    <ul>
      ${games.map(link)}
    </ul>
    <h2>${sayIn(wording, 'joinOther')}</h2>
    <rl-code-form></rl-code-form>
    <h2>${sayIn(wording, 'openRooms')}</h2>
    <rl-room-list></rl-room-list>`;
}

export async function start(games: Games): Promise<void> {
  register(LobbyElement, OverviewElement, CodeFormElement, RoomListElement);
  const main = document.querySelector('main')!;
  const game = await gameFor(games);
  if (!game) return void render(choice(games), main);
  const [name, load] = game;
  const { model } = await load();
  const goHome = (event: Event): void => {
    event.preventDefault();
    location.assign(`/?game=${encodeURIComponent(name)}`);
  };
  document.title = humanised(name);
  render(
    html`<h1><a href="/">${document.title}</a></h1>
      <rl-lobby game=${name} .model=${model} @rl-leave=${goHome}>
        <template><rl-room-overview></rl-room-overview></template>
      </rl-lobby>`,
    main,
  );
}
