// The front page's script.

import { html, render } from 'lit';
import { register } from '../../ui/base/element.js';
import { humanised } from '../../ui/base/labels.js';
import { CodeFormElement } from '../../ui/lobby/door/code-form.js';
import { RoomListElement } from '../../ui/lobby/door/room-list.js';
import { listing } from '../shell/listing.js';
import { myRooms } from '../shell/my-rooms.js';
import { startShell } from '../shell/shell.js';
import { SAMPLE } from './sample.js';

function showMyRooms(): void {
  const links = myRooms().map(
    ({ code, game }) =>
      html`<a class="button" href="/room/${code}">Back to ${humanised(game)}, room ${code}</a>`,
  );
  render(links, document.querySelector<HTMLElement>('#my-rooms')!);
}

/** The server's, which a page from the browser's cache may not share. */
async function showVersion(): Promise<void> {
  const { version } = (await (await fetch('/healthz')).json()) as { version: string };
  document.querySelector('#version')!.textContent = `Ruleloom ${version}`;
}

startShell();
register(CodeFormElement, RoomListElement);
render(listing(SAMPLE, 'A rule'), document.querySelector<HTMLElement>('#sample')!);
showVersion().catch(() => undefined);
showMyRooms();
addEventListener('pageshow', showMyRooms);
