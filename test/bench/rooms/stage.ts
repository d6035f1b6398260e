// The servers that can be measured: each is built, given an empty database, and started.

import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleServer } from '../../support/bundle.js';
import { startPostgres } from '../../support/postgres.js';
import { installMissing } from '../../../scripts/dependencies.js';
import { generateInto, PEERS, ROOT } from '../speed/stage.js';
import { boardgameRoom } from './boardgame-room.js';
import { Hall } from './hall.js';
import { ruleloomRoom } from './ruleloom-room.js';

/** On the project's own disk: the system's temporary folder may be in memory. */
const FOLDER = join(ROOT, '.scratch/rooms');

function programOf(name, options) {
  const entry = join(import.meta.dirname, `${name}-server.ts`);
  return bundleServer(entry, join(FOLDER, `${name}.mjs`), options);
}

let ourProgram;

async function ours(database) {
  if (!ourProgram) {
    generateInto(FOLDER, [join(import.meta.dirname, 'noughts.ump')]);
    const alias = { '#model': join(FOLDER, 'generated/noughts/index.ts') };
    ourProgram = await programOf('ruleloom', { alias });
  }
  return new Hall({ program: ourProgram, database, makeRoom: ruleloomRoom });
}

/** Each `open` is given `onEnd`, which takes what must be done once its hall has closed. */
export const SERVERS = {
  sqlite: {
    title: 'Ruleloom, SQLite',
    open(onEnd) {
      mkdirSync(FOLDER, { recursive: true });
      const folder = mkdtempSync(join(FOLDER, 'sqlite-'));
      onEnd(() => rmSync(folder, { recursive: true }));
      return ours(join(folder, 'rooms.db'));
    },
  },
  postgres: {
    title: 'Ruleloom, PostgreSQL',
    async open(onEnd) {
      const postgres = await startPostgres(['shared_buffers = 128MB']);
      onEnd(postgres.close);
      return ours(await postgres.database());
    },
  },
  boardgame: {
    title: 'boardgame.io, in memory',
    async open() {
      installMissing(PEERS);
      const program = await programOf('boardgame', {
        nodePaths: [join(PEERS, 'node_modules')],
        external: ['node-persist'],
      });
      return new Hall({ program, makeRoom: boardgameRoom });
    },
  },
};
