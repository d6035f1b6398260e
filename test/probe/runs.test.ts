import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { WorldProbe } from '../../runtime/probe/world-probe.js';
import { Dice } from '../runtime/random/dice.js';
import { scenarios } from '../runtime/random/scenarios.js';
import { Trial } from '../runtime/random/trial.js';
import { build } from '../support/models.js';
import { cook, kitchen, model, source, titlesOf } from './kitchen.js';

const stored = readFileSync(new URL('fixtures/run-1.json', import.meta.url), 'utf8');

async function opened(text, from = model) {
  const probe = new WorldProbe(from.createWorld());
  await probe.importRun(text);
  return probe;
}

async function snapshotsOf(probe) {
  const { first, last } = (await probe.status()).timeline;
  const snapshots = [];
  for (let number = first; number <= last; number++) {
    await probe.travel(number);
    snapshots.push(probe.world.snapshot());
  }
  return snapshots;
}

test('a run opens with every moment as it was, and exports the same again', async () => {
  const scene = kitchen();
  await cook(scene);
  await scene.probe.travel(3);
  const before = scene.world.snapshot();
  const text = await scene.probe.exportRun();
  expect(scene.world.snapshot()).toEqual(before);

  const copy = await opened(text);
  expect(await copy.status()).toMatchObject({
    origin: 'run',
    clock: { now: 91_000, paused: true },
  });
  expect(await titlesOf(copy)).toEqual(await titlesOf(scene.probe));
  expect(await snapshotsOf(copy)).toEqual(await snapshotsOf(scene.probe));
  const again = await opened(await copy.exportRun());
  expect(await snapshotsOf(again)).toEqual(await snapshotsOf(copy));
});

test('a run of format 1 opens, goes on, and closes', async () => {
  const { world, probe } = kitchen();
  await probe.importRun(`\uFEFF${stored.replaceAll('\n', '\r\n')}`);
  const [polly, sukey] = probe.world.all(model.Kettle);
  expect([polly.power, sukey.spare, sukey.owner, sukey.number]).toEqual([
    { On: 'Warm' },
    polly,
    'Ann',
    2,
  ]);
  expect((await probe.moment(2)).problem.message).toBe('Polly would overflow');
  expect((await probe.read(polly.$id)).machines[0].taken).toEqual(['Off/resume/0']);
  await probe.clock({ kind: 'next-timer' });
  expect(await probe.moment(12)).toMatchObject({ title: 'Polly: afterEvery(600)', time: 691_000 });
  await probe.reset();
  expect(probe.world).toBe(world);
});

test('random steps, undos and refusals come back from travel and from a file', async () => {
  const all = scenarios({ mirrored: false, tangles: 4 }).filter(
    (_, index, { length }) => index % 12 === 0 || index >= length - 6,
  );
  const built = await build(all.map(({ text }) => text).join('\n'), { typeCheck: false });
  const kinds = new Set();
  for (const [seed, scenario] of all.entries()) {
    const trial = new Trial(built, scenario, seed);
    const { world } = trial;
    const probe = new WorldProbe(world);
    const seen = [world.snapshot()];
    world.subscribe(() => seen.push(world.snapshot()));
    for (let step = 0; step < 40 && trial.world === world; step++) trial.run(1);
    const moments = await probe.moments(0, 500);
    const steps = seen.slice();
    let index = 0;
    const expected = [steps[0], ...moments.map(({ problem }) => steps[problem ? index : ++index])];
    for (const { kind } of moments) kinds.add(kind);

    const text = await probe.exportRun();
    const copy = await opened(text, built);
    // A class that has gone since has each moment migrated, and its patch worked out afresh.
    const gone = text.replace('"classes":{', '$&"Gone":{"parent":null,"members":{}},');
    const migrated =
      import.meta.env.MODE === 'full' || seed % 8 === 0 ? await opened(gone, built) : copy;
    const dice = new Dice(seed);
    for (let jump = 0; jump < 12; jump++) {
      const number = dice.below(expected.length);
      await migrated.travel(number);
      expect(migrated.world.snapshot().entities, scenario.title).toEqual(expected[number].entities);
      for (const one of [probe, copy]) {
        await one.travel(number);
        expect(one.world.snapshot(), `${scenario.title} at ${number}`).toEqual(expected[number]);
      }
    }
  }
  expect([...kinds].sort()).toEqual(['do', 'error', 'redo', 'refusal', 'undo']);
});

describe('a bad file is refused with its place, and changes nothing', () => {
  const edited = (change) => {
    const run = JSON.parse(stored);
    change(run);
    return JSON.stringify(run);
  };
  test.each(
    [
      ['', 'the file is empty'],
      [stored.slice(0, 900), 'it is cut short after line 2, column 870'],
      ['[]', 'it is not a run file'],
      [JSON.stringify(JSON.parse(stored).start.snapshot), 'it is a snapshot, not a run'],
      [
        edited((run) => (run.format = 2)),
        'its format is 2, from a newer Ruleloom. This one reads 1',
      ],
      [edited((run) => delete run.moments[3].patch), 'moments[3].patch is missing'],
      [edited((run) => (run.moments[0].kind = 'Do')), 'moments[0].kind cannot be "Do"'],
      [edited((run) => delete run.moments[0].kind), 'moments[0].kind is missing'],
      [edited((run) => (run.end.time = 1e18)), 'end.time cannot be'],
      [
        edited((run) => run.start.snapshot.entities.pop()),
        'at its start, the kettles of Kitchen#1 names 2',
      ],
      [
        edited((run) => (run.moments[0].patch.entities[0].values.cups = 9)),
        'in moment 1, Polly would overflow',
      ],
      [
        edited((run) => (run.moments[0].patch.entities[0].values.power = 'Up')),
        'in moment 1, the power of Kettle#2',
      ],
      [edited((run) => run.moments.splice(4, 1)), 'in moment 5, there is no entity 3'],
      [edited((run) => run.moments[4].patch.links.splice(1, 1)), 'in moment 5, the link of'],
      [
        edited((run) => (run.moments[4].patch.entities = [])),
        'in moment 5, the name of Kettle#3 is missing',
      ],
      [
        edited((run) => (run.moments[4].patch.next.id = 2)),
        'in moment 5, Kettle#3 is not below next.id',
      ],
      [
        edited((run) => (run.moments[8].patch.links = [['delete', 2]])),
        'in moment 9, Kettle#2 is deleted while',
      ],
    ].map(([text, message]) => [message, text]),
  )('%s', async (message, text) => {
    const { world, probe } = kitchen();
    await expect(probe.importRun(text)).rejects.toThrow(`The run cannot be opened: ${message}`);
    expect(probe.world).toBe(world);
  });
});

test('a run opens after a change of rules', async () => {
  const guarded = await build(source.replace('cups > 0', 'cups > 5'), { typeCheck: false });
  expect(await titlesOf(await opened(stored, guarded))).toHaveLength(11);
});
