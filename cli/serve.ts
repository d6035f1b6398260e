// `ruleloom serve`

import { createRoomServer, DatabaseError, HostingError } from '../rooms/server/index.js';
import { defaultPages } from './serve/default-page.js';
import { folderPages } from './serve/folder-pages.js';
import { loadGames } from './serve/games.js';
import { StartFault } from './serve/start-fault.js';

export interface ServeFlags {
  readonly out: string;
  readonly lib?: string[];
  readonly pages?: string;
  readonly origin?: string[];
}

export interface ServePlace {
  readonly port: number;
  readonly host: string;
  readonly database: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function explain({ code, message }: NodeJS.ErrnoException, { host, port }: ServePlace): string {
  return code === 'EADDRINUSE'
    ? `Port ${port} is taken. Stop what is using it, or set PORT to another (0 picks a free one).`
    : `Cannot serve on HOST ${host} and PORT ${port}: ${message}`;
}

/** Settles on the first signal to stop. A second one ends the process at once. */
function interruption(): Promise<void> {
  return new Promise((resolve) => {
    const onSignal = (): void => {
      for (const signal of SIGNALS) process.off(signal, onSignal);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, onSignal);
  });
}

async function serve(
  models: readonly string[],
  flags: ServeFlags,
  place: ServePlace,
): Promise<void> {
  const ownPages = flags.pages === undefined ? null : folderPages(flags.pages);
  const games = await loadGames({ models, out: flags.out, lib: flags.lib });
  const server = createRoomServer({
    games: Object.fromEntries(games.map(({ name, generated }) => [name, generated])),
    database: place.database,
    pages: ownPages ?? (await defaultPages(games)),
    origins: flags.origin,
  });
  try {
    const address = await server.listen(place.port, place.host).catch((error: unknown) => {
      throw new StartFault(explain(error as NodeJS.ErrnoException, place));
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
