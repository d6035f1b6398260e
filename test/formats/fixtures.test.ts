// Opens the fixture of every stored format, through the code that opens what users have stored.
// A fixture stands for their data, so it is never regenerated: a new version gets a new one.

import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { SimulatedClock } from 'xstate';
import { SaveSlot as CheckersSlot } from '../../games/checkers/save.js';
import { SaveSlot as DuellSlot } from '../../games/duell/save.js';
import { SaveSlot as QuoridorSlot } from '../../games/quoridor/save.js';
import * as checkers from '../../generated/checkers/index.js';
import * as quoridor from '../../generated/quoridor/index.js';
import { Seats } from '../../rooms/client/seats.js';
import { Game } from '../../rooms/server/game.js';
import { openWorld } from '../../rooms/server/opening.js';
import { readRooms } from '../../rooms/server/store/address.js';
import { foldLog } from '../../rooms/server/store/format.js';
import { WorldProbe } from '../../runtime/probe/world-probe.js';
import { myRooms } from '../../site/shell/my-rooms.js';
import { storedOptions } from '../../site/shell/options.js';
import { decode } from '../../ui/app/storage/format.js';
import { Names } from '../../ui/games/checkers/names.js';
import { Opponent } from '../../ui/games/parts/opponent.js';
import { preferences } from '../../ui/inspector/parts/preferences.js';
import { rememberedName } from '../../ui/lobby/name.js';
import { CLUB } from '../app/club.js';
import { sources } from '../migration/shop.js';
import { PARLOUR } from '../rooms/models.js';
import { build, folderWith } from '../support/models.js';
import { lacksPostgres, query, startPostgres } from '../support/postgres.js';

const TESTS = join(import.meta.dirname, '..');
const textOf = (path) => readFileSync(join(TESTS, path), 'utf8');
const load = (source) => build(source, { typeCheck: false });
const clock = new SimulatedClock();

afterEach(() => void vi.unstubAllGlobals());

/** Makes the fixture all that `localStorage` holds. */
function keptUnder(key, path) {
  const localStorage = { getItem: (name) => (name === key ? textOf(path) : null) };
  vi.stubGlobal('localStorage', localStorage);
  return localStorage;
}

function elementWith(localStorage) {
  const defaultView = { localStorage, addEventListener() {} };
  return { storageKey: 'KEY', ownerDocument: { defaultView }, addController() {} };
}

/** Every stored object is there, as what it was. */
function expectWhole(world, { entities }) {
  const listed = (all) => all.map((one) => `${one.class}#${one.id}`);
  expect(entities.length).toBeGreaterThan(0);
  expect(listed(world.snapshot().entities)).toEqual(expect.arrayContaining(listed(entities)));
  world.dispose();
}

const snapshotOf = (source) => async (path) => {
  const snapshot = JSON.parse(textOf(path));
  const world = (await load(source)).restoreWorld(snapshot, { clock });
  expect(world.snapshot().entities).toEqual(snapshot.entities);
  world.dispose();
};

const saveIn = (Slot) => (path) => {
  const { game } = new Slot(keptUnder('KEY', path), 'KEY').open();
  expectWhole(game.$world, JSON.parse(textOf(path)).snapshot);
};

function copied(path) {
  const copy = join(folderWith(), 'rooms.db');
  copyFileSync(join(TESTS, path), copy);
  return copy;
}

async function loaded(path, { skip }) {
  skip(lacksPostgres || import.meta.env.MODE !== 'full', 'PostgreSQL is slow to start');
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const address = await postgres.database();
  await query(address, textOf(path));
  return address;
}

const roomsOf =
  (count, modules, addressOf = copied) =>
  async (path, context) => {
    const store = await readRooms(await addressOf(path, context));
    const games = await modules();
    const records = await store.list();
    expect(records).toHaveLength(count);
    for (const { code, game } of records) {
      const room = foldLog(await store.load(code));
      const { world } = openWorld(new Game(game, games[game]), room, { clock });
      expect(room.seats.filter(({ player }) => !world.get(player))).toEqual([]);
      expectWhole(world, room.world);
    }
    await store.close();
  };

const read = (key, reader, expected) => (path) =>
  expect(reader(keptUnder(key, path))).toEqual(expected);

const library = textOf('runtime/fixtures/library.ump');

let built;
const parlour = async () => ({ game: await (built ??= load(PARLOUR)) });

const FIXTURES = {
  'runtime/fixtures/format-1.json': snapshotOf(library),
  'runtime/fixtures/format-1-notes.json': snapshotOf(library),
  'formats/fixtures/snapshot-migrations-1.json': snapshotOf(sources.second),
  'probe/fixtures/run-1.json': async (path) => {
    const probe = new WorldProbe((await load(textOf('probe/fixtures/kitchen.ump'))).createWorld());
    await probe.importRun(textOf(path));
    expect((await probe.status()).timeline.last).toBe(JSON.parse(textOf(path)).moments.length);
  },
  'app/fixtures/save-format-1.txt': async (path) => {
    const { world, obstacle } = decode((await load(CLUB)).model, textOf(path), { clock });
    expect(obstacle).toBeNull();
    expectWhole(world, JSON.parse(textOf(path)).snapshot);
  },
  'ui/fixtures/save-format-1.txt': saveIn(QuoridorSlot),
  'checkers/fixtures/save-format-1.txt': saveIn(CheckersSlot),
  'duell/fixtures/save-format-1.txt': saveIn(DuellSlot),
  'rooms/fixtures/format-1.db': roomsOf(1, parlour),
  'rooms/fixtures/format-2.db': roomsOf(2, parlour),
  'rooms/fixtures/postgres-1.sql': roomsOf(2, parlour, loaded),
  'rooms/fixtures/lobbies-1.db': roomsOf(6, () => ({ checkers, quoridor })),
  'formats/fixtures/seats-format-1.txt': read(
    'ruleloom:seats',
    (storage) => new Seats('https://games.example', 'KQ7M2X', storage).claims(),
    [{ name: 'Ann', ticket: expect.stringMatching(/^0f1e/), playerId: 'a-made-up-player-id' }],
  ),
  'formats/fixtures/name-format-1.txt': read('ruleloom.name', rememberedName, 'Zoë'),
  'formats/fixtures/inspector-format-1.txt': read('ruleloom.inspector', preferences, {
    theme: 'dark',
    side: 'bottom',
    share: 0.4,
  }),
  'files/fixtures/opponent-format-1.txt': read(
    'KEY.opponent',
    (storage) => {
      const opponent = new Opponent(elementWith(storage), ['black', 'red']);
      opponent.hostConnected();
      opponent.hostUpdate();
      return opponent.choice;
    },
    { opponent: 'computer', strength: 'easy', side: 'red' },
  ),
  'files/fixtures/names-format-1.txt': read(
    'KEY.names',
    (storage) =>
      new Names(elementWith(storage)).after({ black: { name: 'Zoë' }, red: { name: 'Red' } }),
    ['Black', 'Red'],
  ),
  'formats/fixtures/options-format-1.txt': read('ruleloom.options', storedOptions, {
    scheme: 'dark',
    isStill: true,
  }),
  'formats/fixtures/rooms-format-1.txt': read('ruleloom.rooms', myRooms, [
    { code: 'KQ7M2X', game: 'mafia' },
    { code: 'B4TR9W', game: 'quoridor' },
  ]),
};

test.for(Object.keys(FIXTURES))('%s opens', (path, context) => FIXTURES[path](path, context));

test('these are the fixtures that the manual lists', () => {
  const listed = [...textOf('../docs/formats.md').matchAll(/\]\(\.\.\/test\/([^)]+)\)/g)];
  expect(listed.map(([, path]) => path).sort()).toEqual(Object.keys(FIXTURES).sort());
});
