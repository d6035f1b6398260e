// Exit: leaves every room, and goes to the farewell page.

import { html } from 'lit';
import type { JoinedRoom } from 'ruleloom/client';
import { showDialog } from './dialog.js';
import { myRooms } from './my-rooms.js';

function ask(title: string, text: string, answer: string): Promise<boolean> {
  return showDialog(
    html`<form method="dialog">
      <h2 id="dialog-title">${title}</h2>
      <p>${text}</p>
      <div class="buttons">
        <button>Stay</button>
        <button class="primary" value="exit">${answer}</button>
      </div>
    </form>`,
  ).then((value) => value === 'exit');
}

/** `present` is the room that this page is in. */
export async function exit(present: JoinedRoom | null): Promise<void> {
  const codes = new Set([...(present ? [present] : []), ...myRooms()].map(({ code }) => code));
  if (codes.size > 0) {
    const rooms = `${codes.size > 1 ? 'rooms' : 'room'} ${new Intl.ListFormat('en').format(codes)}`;
    const warning = `You will leave ${rooms}, and give up any game there.`;
    if (!(await ask('Exit?', warning, 'Leave and exit'))) return;
    const troubles = await import('./leaving.js').then(
      ({ leaveAll }) => leaveAll(present),
      () => ['The server cannot be reached.'],
    );
    const title = 'You are still in a room';
    if (troubles.length > 0 && !(await ask(title, troubles.join(' '), 'Exit anyway'))) return;
  }
  location.assign('/farewell/');
}
