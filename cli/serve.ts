// `ruleloom serve`

import { createRoomServer, DatabaseError, HostingError } from '../rooms/server/index.js';
import { interruption, listeningFault } from './listening.js';
import { computerPlayerOf } from './serve/computers.js';
import { defaultPages } from './serve/default-page.js';
import { folderPages } from './serve/folder-pages.js';
import { loadGames } from './serve/games.js';
import { StartFault } from './serve/start-fault.js';

export interface ServeFlags {
  readonly out: string;
  readonly lenient?: boolean;
  readonly lib?: string[];
  readonly pages?: string;
  readonly origin?: string[];
}

export interface ServePlace {
  readonly port: number;
  readonly host: string;
  readonly database: string;
}

async function serve(
  models: readonly string[],
  flags: ServeFlags,
  place: ServePlace,
): Promise<void> {
  const ownPages = flags.pages === undefined ? null : folderPages(flags.pages);
  const { out, lib, lenient } = flags;
  const games = await loadGames({ models, out, lib, lenient });
  const server = createRoomServer({
    games: Object.fromEntries(games.map(({ name, generated }) => [name, generated])),
    computers: Object.fromEntries(games.map((game) => [game.name, computerPlayerOf(game)])),
    database: place.database,
    pages: ownPages ?? (await defaultPages(games)),
    origins: flags.origin,
  });
  try {
    const { host, port } = place;
    const address = await server.listen(port, host).catch((error: unknown) => {
      throw new StartFault(
        listeningFault(error, port, `Cannot serve on HOST ${host} and PORT ${port}`),
      );
    });
    const interrupted = interruption();
    console.log(`Rooms of ${games.map(({ name }) => name).join(', ')} are at ${address}/`);
    console.log('Press Ctrl+C to stop.');
    await interrupted;
  } finally {
    await server.close();
  }
}

export async function runServe(
  models: readonly string[],
  flags: ServeFlags,
  place: ServePlace,
): Promise<number> {
  try {
    await serve(models, flags, place);
    return 0;
  } catch (error) {
    if (![StartFault, HostingError, DatabaseError].some((kind) => error instanceof kind))
      throw error;
    console.error((error as Error).message);
    return 1;
  }
}
