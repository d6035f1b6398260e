// Gives up this browser's seats. It loads only when a visitor who has one exits.

import { hasSeat, JoinError, joinRoom, type JoinedRoom } from 'ruleloom/client';
import { GAMES } from '../room/games.js';
import { forgetRoom, myRooms, type MyRoom } from './my-rooms.js';

const PATIENCE_MS = 8000;

/** A room that is reconnecting would keep the request until it was back. */
async function leave(room: JoinedRoom): Promise<string | null> {
  const late = new Promise<string>((resolve) => {
    setTimeout(() => resolve('The server does not answer'), PATIENCE_MS);
  });
  return Promise.race([room.leave().then(({ reason }) => reason), late]);
}

async function returnAndLeave({ code, game }: MyRoom): Promise<string | null> {
  const model = hasSeat({ code }) ? await GAMES.get(game)?.model() : null;
  if (!model) return null;
  const room = await joinRoom(model, { code });
  return leave(room).finally(room.close);
}

function troubleOf(error: unknown): string | null {
  const isGone =
    error instanceof JoinError && ['room-not-found', 'join-closed'].includes(error.code);
  return isGone ? null : (error as Error).message;
}

/** Gives a sentence for each room that could not be left. */
export async function leaveAll(present: JoinedRoom | null): Promise<string[]> {
  const others = myRooms().filter(({ code }) => code !== present?.code);
  const attempts = [
    ...(present ? [[present.code, leave(present)] as const] : []),
    ...others.map((room) => [room.code, returnAndLeave(room)] as const),
  ];
  const troubles = attempts.map(async ([code, attempt]) => {
    const trouble = await attempt.catch(troubleOf);
    if (trouble === null) forgetRoom(code);
    return trouble === null ? [] : `Room ${code}: ${trouble}.`;
  });
  return (await Promise.all(troubles)).flat();
}
