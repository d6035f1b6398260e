// `ruleloom serve`

import { STRICT_POLICY } from '../rooms/server/headers.js';
import { createRoomServer, DatabaseError, HostingError } from '../rooms/server/index.js';
import { limitsOf } from '../rooms/server/limits.js';
import { SettingFault, settingsIn } from '../rooms/server/settings.js';
import { interruption, listeningFault } from './listening.js';
import { computerPlayersOf, noteOnComputers } from './serve/computers.js';
import { defaultPages } from './serve/default-page.js';
import { folderPages } from './serve/folder-pages.js';
import { loadGames } from './serve/games.js';
import { StartFault } from './serve/start-fault.js';

export interface ServeFlags {
  readonly out: string;
  readonly lenient?: boolean;
  readonly lib?: string[];
  readonly pages?: string;
  readonly computers?: string;
  readonly origin?: string[];
  readonly acceptLosses?: boolean;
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
  const settings = settingsIn(process.env);
  const limits = limitsOf(settings.limits);
  const ownPages = flags.pages === undefined ? null : folderPages(flags.pages, place.database);
  const { out, lib, lenient } = flags;
  const games = await loadGames({ models, out, lib, lenient }, flags.computers);
  const server = createRoomServer({
    ...settings,
    games: Object.fromEntries(games.map(({ name, generated }) => [name, generated])),
    computers: computerPlayersOf(games, flags.computers, limits),
    database: place.database,
    acceptLosses: flags.acceptLosses,
    pages: ownPages ?? (await defaultPages(games)),
    contentSecurityPolicy: settings.contentSecurityPolicy ?? (ownPages ? undefined : STRICT_POLICY),
    origins: [...(flags.origin ?? []), ...(settings.origins ?? [])],
  });
  try {
    const { host, port } = place;
    const address = await server.listen(port, host).catch((error: unknown) => {
      if (error instanceof DatabaseError) throw error;
      throw new StartFault(
        listeningFault(error, port, `Cannot serve on HOST ${host} and PORT ${port}`),
      );
    });
    const interrupted = interruption();
    for (const note of games.map(noteOnComputers)) if (note) console.log(note);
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
    const expected = [SettingFault, StartFault, HostingError, DatabaseError];
    if (!expected.some((kind) => error instanceof kind)) throw error;
    console.error((error as Error).message);
    return error instanceof SettingFault ? 2 : 1;
  }
}
