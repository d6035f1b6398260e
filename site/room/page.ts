// The script of `/online/:game` and `/room/:code`.

import { html, render, type ReactiveElement } from 'lit';
import { describeRoom, JoinError, type JoinedRoom } from 'ruleloom/client';
import { register } from '../../ui/base/element.js';
import { humanised } from '../../ui/base/labels.js';
import { codeIn } from '../../ui/lobby/address.js';
import { LobbyElement } from '../../ui/lobby/lobby.js';
import { addInspectButton } from '../shell/inspect-button.js';
import { addModelLinks } from '../shell/model-link.js';
import { forgetRoom, noteRoom } from '../shell/my-rooms.js';
import { startShell } from '../shell/shell.js';
import { GAMES, type OnlineGame } from './games.js';

type Entrance = ReactiveElement & { readonly room: JoinedRoom | null };

const main = document.querySelector('main')!;
let entrance: Entrance | null = null;

/** The element that takes a player into a room: the game's own, or a lobby round its board. */
async function entranceTo(game: string, parts: OnlineGame): Promise<Entrance> {
  const [model] = await Promise.all([parts.model(), parts.element()]);
  const board = document.createElement(parts.tag);
  if (parts.fields === null) return board as Entrance;
  register(LobbyElement);
  const lobby = document.createElement('rl-lobby');
  board.dataset['root'] = 'game';
  lobby.appendChild(document.createElement('template')).content.append(board);
  const labels = { hostColor: 'The host plays' };
  return Object.assign(lobby, { model, game, fields: parts.fields, labels });
}

async function open(): Promise<void> {
  const code = codeIn(location.href);
  const game = code
    ? (await describeRoom({ code })).game
    : (location.pathname.match(/[^/]+/g)?.at(-1) ?? '');
  const parts = GAMES.get(game);
  if (!parts) throw new Error('There is no such game');
  document.title = `${humanised(game)} online · Ruleloom`;
  document.querySelector('h1')!.textContent = humanised(game);

  const lobby = (entrance = await entranceTo(game, parts));
  main.prepend(lobby);
  addInspectButton({ element: lobby, world: () => lobby.room?.world });
  addModelLinks(game);
  lobby.addEventListener('rl-join', ({ detail: room }) => {
    noteRoom({ code: room.code, game });
    room.onConnection(() => {
      if (room.ending === 'left' || room.ending === 'removed' || room.ending === 'ended') {
        forgetRoom(room.code);
      }
    });
  });
  lobby.addEventListener('rl-leave', (event) => {
    event.preventDefault();
    history.pushState(null, '', `/online/${game}`);
    lobby.requestUpdate();
  });
}

function explain(error: unknown): void {
  if (error instanceof JoinError && error.code === 'room-not-found') {
    forgetRoom(codeIn(location.href) ?? '');
  }
  render(
    html`<section class="card plain">
      <h2>Nothing to join here</h2>
      <p role="alert">${(error as Error).message}.</p>
      <a class="button primary" href="/">Go to the front page</a>
    </section>`,
    main,
  );
}

startShell(() => entrance?.room ?? null);
open().catch(explain);
