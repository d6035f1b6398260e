// A guest whose connection another process has, in a room that this one keeps.

import type { RoomAccess } from '../access.js';
import { Denied } from '../faults.js';
import type { Guest } from '../guest.js';
import { denialFor, Room } from '../room.js';
import type { Admission, Keeper, Knock, ToDoor } from './calls.js';

export function receiveForwarded(
  tunnel: ToDoor,
  find: (code: string) => Promise<RoomAccess | undefined>,
): void {
  /** The door asks for nothing else until it is admitted. */
  let room: Room | undefined;
  let isReleased = false;
  const guest: Guest = {
    get isConnected() {
      return tunnel.isOpen && !isReleased;
    },
    probe: async () => (await tunnel.call('probe', null)) ?? false,
    welcome: (key) => tunnel.tell('welcome', key),
    show: (view) => tunnel.tell('show', view),
    update: (update) => tunnel.tell('update', update),
    dismiss: (reason) => tunnel.tell('dismiss', reason),
    drop: () => tunnel.close(),
  };

  async function release(isForGood: boolean): Promise<void> {
    if (!room || isReleased) return;
    isReleased = true;
    await room.release(guest, isForGood);
  }

  async function admit({ code, version, application }: Knock): Promise<Admission> {
    const found = await find(code);
    if (!found) throw denialFor('ended');
    // The room has moved on, or one of the two processes is about to be replaced by a newer one.
    if (!(found instanceof Room) || found.game.version !== version) throw denialFor(null);
    const isNew = await found.receive(guest, application);
    room = found;
    if (!tunnel.isOpen) await release(false);
    return { isNew };
  }

  const keeper: Keeper = {
    admit: (knock) =>
      admit(knock).catch(
        (error: unknown) => (error instanceof Denied ? error : denialFor(null)).data,
      ),
    release,
    play: ({ move, id }) => room!.play(guest, move, id),
    ask: (move) => room!.ask(guest, move),
    quit: () => room!.quit(guest),
    resend: () => room!.resend(guest),
  };
  tunnel.serve(keeper, () => void release(false));
}
