// The edit loop, through the socket that the page uses. Each test has a model of its own.

import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { EXTRA } from '../support/extra.js';
import { connectPage, startDev, until } from './support.js';

let dev;
let page;

beforeAll(async () => {
  dev = await startDev({
    files: { 'models/late/late.ump': 'class Late {\n  Strng name;\n}' },
    args: ['--timeout', '2'],
  });
  page = await connectPage(dev);
});
afterAll(async () => {
  page?.close();
  await dev?.close();
});

function modelCalled(name) {
  const folder = `models/${name}`;
  const build = () => page.builds.find(({ model }) => model === name);
  /** Makes a change, and gives the first build after it that is as expected. */
  const after = async (change, expected = { isStale: false }) => {
    const before = build()?.number ?? 0;
    change();
    return until(() => {
      expect(build()?.number ?? 0, dev.output).toBeGreaterThan(before);
      expect(build()).toMatchObject(expected);
      return build();
    });
  };
  const write = (text, file = `${name}.ump`) => dev.write(`${folder}/${file}`, text);
  return {
    build,
    after,
    write,
    path: (file = `${name}.ump`) => join(dev.folder, folder, file),
    save: (text, expected) => after(() => write(text), expected),
    probe: () => page.probe(name),
  };
}

async function create(probe, type, values = {}) {
  const verdict = await probe.perform({ kind: 'create', drafts: [{ class: type, values }] });
  expect(verdict).toMatchObject({ ok: true });
  return verdict.created[0];
}

async function valuesOf(probe, id) {
  const { members, machines } = await probe.read(id);
  return Object.fromEntries([
    ...members.map(({ name, value }) => [name, value]),
    ...machines.map(({ name, text }) => [name, text]),
  ]);
}

test('a model that is broken at the start shows its fault, and runs once it is mended', async () => {
  const late = modelCalled('late');
  await until(() => expect(late.build()).toBeDefined());
  expect(late.build()).toMatchObject({
    isStale: false,
    faults: [{ place: 'models/late/late.ump:2:3', text: expect.stringContaining('Strng name;') }],
  });
  expect(page.worlds).toEqual([]);
  await late.save('class Late { name; }', { faults: [] });
  expect(await (await late.probe()).status()).toMatchObject({ origin: 'sandbox', name: 'late' });
  expect(readFileSync(join(dev.folder, 'generated/late/index.ts'), 'utf8')).toContain('Late');
});

test('a save keeps objects, states, timers and the clock, and tells what it cannot keep', async () => {
  const oven = modelCalled('oven');
  const text = (members) =>
    `class Oven { ${members} sm { Off { on -> On; } On { after(3600) -> Off; } } }`;
  await oven.save(text('name; Integer heat;'));
  const probe = await oven.probe();
  await probe.clock({ kind: 'pause' });
  const id = await create(probe, 'Oven', { name: 'Big', heat: 200 });
  await probe.perform({ kind: 'send', id, event: 'on' });
  await probe.clock({ kind: 'advance', milliseconds: 1_000_000 });
  const before = await probe.status();

  const { losses } = await oven.save(text('name; Integer shelves = 2;'));
  expect(losses).toEqual([expect.stringContaining('heat')]);
  expect(dev.output).toContain(losses[0]);
  expect(await valuesOf(probe, id)).toEqual({ name: 'Big', shelves: 2, sm: 'On' });
  expect(await probe.source('oven.ump')).toBe(text('name; Integer shelves = 2;'));
  const after = await probe.status();
  expect(after.clock).toEqual(before.clock);
  expect(after.edition).not.toBe(before.edition);

  // What was lost comes back, since nothing has been done meanwhile.
  await probe.clock({ kind: 'resume' });
  await oven.save(text('name; Integer heat;'), { losses: [] });
  expect(await valuesOf(probe, id)).toEqual({ name: 'Big', heat: 200, sm: 'On' });
  const { clock, edition } = await probe.status();
  expect(clock.paused).toBe(false);
  expect(clock.now).toBeGreaterThanOrEqual(before.clock.now);

  await oven.save(text('name; Integer heat;'));
  expect((await probe.status()).edition).toBe(edition);

  await oven.save(text('name;'));
  await probe.perform({ kind: 'edit', id, values: { name: 'Small' } });
  await oven.save(text('name; Integer heat = 1;'));
  expect(await valuesOf(probe, id)).toMatchObject({ name: 'Small', heat: 1 });
});

test('a loss pauses the clock, so that no timer gives up what is set aside', async () => {
  const meter = modelCalled('meter');
  const text = (members) =>
    `class Meter { ${members} Integer ticks = 0; sm { On { afterEvery(0.01) / { ticks++; }; } } }`;
  await meter.save(text('name;'));
  const probe = await meter.probe();
  const id = await create(probe, 'Meter', { name: 'Gas' });
  await meter.save(text(''), { losses: [expect.stringContaining('name')] });
  expect((await probe.status()).clock.paused).toBe(true);
  await meter.save(text('name;'), { losses: [] });
  expect(await valuesOf(probe, id)).toMatchObject({ name: 'Gas' });
});

test(
  'what is set aside follows a `was` that comes and goes, and a function as it is written',
  EXTRA,
  async () => {
    const pen = modelCalled('pen');
    await pen.save('class Pen { name; ink; cap { On { pull -> Off; } Off {} } }');
    const probe = await pen.probe();
    const id = await create(probe, 'Pen', { name: 'Bic', ink: 'Red' });
    const cap = 'cap { Off {} Shut { pull -> Off; } }';
    const onlyInk = { losses: [expect.stringContaining('ink')] };
    await pen.save(
      `class Biro was Pen { label was name; ${cap.replace('Shut', 'Shut was On')} }`,
      onlyInk,
    );
    await pen.save(`class Biro { label; ${cap} }`, onlyInk);
    expect(await valuesOf(probe, id)).toEqual({ label: 'Bic', cap: 'Shut' });
    await pen.save(`class Pen { name; ${cap} }`, onlyInk);
    expect(await valuesOf(probe, id)).toEqual({ name: 'Bic', cap: 'Shut' });

    const migrate = (body) =>
      pen.write(
        `import { migration } from 'ruleloom/runtime';
      export const migrations = [migration('tints', (data) => data.all('Pen').forEach((pen) => {
        ${body}; pen.drop('ink');
      }))];`,
        'migrations.ts',
      );
    const addImport = () => {
      migrate("pen.set({ tint: pen.get('ink') })");
      pen.write(`import { migrations } from './migrations.js'; class Pen { name; tint; ${cap} }`);
    };
    await pen.after(addImport, { isStale: false, losses: [] });
    const { faults } = await pen.after(() => migrate("pen.get('inc')"), { isStale: true });
    expect(faults.map(({ place }) => place).join()).toContain('migrations.ts:3');
    expect(await valuesOf(probe, id)).toMatchObject({ tint: 'Red' });
    await pen.after(() => migrate("pen.set({ tint: `Dark ${pen.get('ink')}` })"));
    expect(await valuesOf(probe, id)).toEqual({ name: 'Bic', tint: 'Dark Red', cap: 'Shut' });
  },
);

test(
  'a save keeps the world behind an imported run, and tells of moments left ahead',
  EXTRA,
  async () => {
    const jar = modelCalled('jar');
    await jar.save('class Jar { name; lid; }');
    const probe = await jar.probe();
    const id = await create(probe, 'Jar', { name: 'Jam', lid: 'Red' });
    const run = await probe.exportRun();
    await probe.perform({ kind: 'edit', id, values: { name: 'Honey' } });
    await probe.importRun(run);

    const { losses } = await jar.save('class Jar { name; }');
    expect(losses).toEqual([`In the imported run: ${losses[1]}`, expect.stringContaining('lid')]);
    expect(await probe.status()).toMatchObject({ origin: 'run', clock: { paused: true } });
    expect(await valuesOf(probe, id)).toEqual({ name: 'Jam' });
    await probe.reset();
    await jar.save('class Jar { name; lid; }', { losses: [] });
    expect(await probe.status()).toMatchObject({ origin: 'sandbox', clock: { paused: false } });
    expect(await valuesOf(probe, id)).toEqual({ name: 'Honey', lid: 'Red' });

    for (const name of ['Salt', 'Tea']) await probe.perform({ kind: 'edit', id, values: { name } });
    await probe.travel(0);
    await jar.save('class Jar { name; lid; } class Shelf {}', {
      losses: ['The timeline was in the past, so the last 2 moments could not be kept.'],
    });
    expect(await valuesOf(probe, id)).toMatchObject({ name: 'Honey' });
  },
);

test(
  'imports are followed at any depth, and their faults leave the last good model running',
  EXTRA,
  async () => {
    const till = modelCalled('till');
    const rate = (text, expected) => till.after(() => dev.write('shared/rate.ts', text), expected);
    const stale = (place, text) => ({
      isStale: true,
      faults: [{ place, text: expect.stringMatching(text) }],
    });
    till.write(
      "import { rate } from '../../shared/rate.js';\nexport const tax = (sum: number) => sum * rate;",
      'tax.ts',
    );
    await till.save("import { tax } from './tax.js';\nclass Till { Integer due = { tax(10) } }", {
      faults: [{ place: 'models/till/tax.ts:1:22' }],
    });
    await rate('export const rate = 2;', { faults: [] });
    const probe = await till.probe();
    const id = await create(probe, 'Till');
    await rate('export const rate = 3;');
    expect(await valuesOf(probe, id)).toEqual({ due: 30 });

    await rate('\nexport const rate = ;', stale('shared/rate.ts:2:21', /rate = ;/));
    await rate(
      "export const rate = 4;\nthrow new Error('No rates today');",
      stale('shared/rate.ts:2:7', /No rates today[^]*throw new/),
    );
    await till.after(
      () => till.write('export const levy = 1;', 'tax.ts'),
      stale('models/till/till.ump:1:1', /No matching export[^]*import { tax }/),
    );
    await till.after(
      () => rmSync(till.path('tax.ts')),
      stale('models/till/till.ump:1:1', /missing-import/),
    );
    expect(await valuesOf(probe, id)).toEqual({ due: 30 });
    expect(dev.output).toMatch(/No rates today[^]*the last good version keeps running/);

    await till.after(() => till.write('export const tax = (sum: number) => sum;', 'tax.ts'));
    expect(await valuesOf(probe, id)).toEqual({ due: 10 });
  },
);

test('a model that loops or exits is stopped, and restarted from its last state', async () => {
  const mill = modelCalled('mill');
  await mill.save(`class Mill { name; sm { Idle {
    spin / { for (;;); };
    quit / { Reflect.get(globalThis, 'process').exit(7); };
  } } }`);
  const probe = await mill.probe();
  const id = await create(probe, 'Mill', { name: 'Old' });
  for (const [event, cause] of [
    ['spin', /still running after 2 seconds/],
    ['quit', /exited, with code 7/],
  ]) {
    await probe.perform({ kind: 'edit', id, values: { name: event } });
    await expect(probe.perform({ kind: 'send', id, event })).rejects.toThrow(cause);
    expect(await valuesOf(probe, id)).toMatchObject({ name: event });
    await until(() => expect(mill.build().faults[0].message).toMatch(cause));
    expect(dev.output).toMatch(cause);
  }
  expect((await probe.status()).clock.paused).toBe(true);
});

test(
  'bursts of saves, atomic saves, and files and folders that come back all arrive',
  EXTRA,
  async () => {
    const note = modelCalled('note');
    const text = (version) => `use body.ump; class Note { Integer version = { ${version} } }`;
    note.write('class Note { text; }', 'body.ump');
    await note.save(text(0));
    const probe = await note.probe();
    const id = await create(probe, 'Note', { text: 'Hello' });
    const arrival = (version) =>
      until(async () => expect(await valuesOf(probe, id)).toEqual({ text: 'Hello', version }));

    for (let version = 1; version <= 20; version++) {
      note.write('');
      await probe.status();
      note.write(text(version));
    }
    await arrival(20);

    note.write(text(21), '.note.ump.swap');
    renameSync(note.path('.note.ump.swap'), note.path());
    await arrival(21);

    await note.after(() => rmSync(note.path('body.ump')), { isStale: true });
    await note.after(() => note.write('class Note { text; }', 'body.ump'));
    await arrival(21);

    rmSync(note.path(''), { recursive: true });
    await until(() => expect(page.worlds.map(({ name }) => name)).not.toContain('note'));
    note.write('class Note { text; }', 'body.ump');
    await note.save(text(22));
    await arrival(22);
  },
);

test('a world that cannot be saved falls back to the last that could, and says so', async () => {
  const bag = modelCalled('bag');
  const text =
    'class Bag { name; lazy Object held; sm { Open { fill / { held = new Map(); }; } } }';
  await bag.save(text);
  const probe = await bag.probe();
  const id = await create(probe, 'Bag', { name: 'Red' });
  await probe.perform({ kind: 'send', id, event: 'fill' });
  const { losses } = await bag.save(`${text} class Tag {}`);
  expect(losses).toEqual([expect.stringMatching(/latest steps.*held.*cannot store/)]);
  expect(await valuesOf(probe, id)).toMatchObject({ name: 'Red' });
});

test('a type error follows, at its place in the model, and the model runs all the same', async () => {
  const typo = modelCalled('typo');
  await typo.save('class Typo {\n  name;\n  Integer size = { name.lenght }\n}', {
    isStale: false,
    faults: [{ place: 'models/typo/typo.ump:3:25', text: expect.stringContaining('type-error') }],
  });
  expect(dev.output).toContain('models/typo: 1 type error');
  await create(await typo.probe(), 'Typo', { name: 'a' });
});

test('Ctrl+C ends it with 0, even while a model loops', async () => {
  const probe = await modelCalled('mill').probe();
  void probe.perform({ kind: 'send', id: 1, event: 'spin' });
  expect(await dev.stop('SIGINT')).toBe(0);
});
