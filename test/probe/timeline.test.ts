import { describe, expect, test } from 'vitest';
import { MOST_MOMENTS } from '../../runtime/probe/timeline.js';
import { cook, kitchen, model, titlesOf } from './kitchen.js';

describe('the timeline', () => {
  test('tells steps, refusals and errors, with who and when', async () => {
    const scene = kitchen();
    await cook(scene);
    expect(await titlesOf(scene.probe)).toEqual([
      'do Polly: fill(5)',
      'refusal Polly: fill(2)',
      'error Polly: smash',
      'do Polly: switchOn',
      'do Created Sukey',
      'do Sukey: changed owner',
      'do Polly: after(90)',
      'do Polly: switchOff',
      'do Deleted Polly',
      'undo Undo Deleted Polly',
      'do Polly: resume',
    ]);
    expect(await scene.probe.moment(4)).toMatchObject({
      time: 1000,
      sender: { class: 'Kitchen' },
      changes: [{ kind: 'state', member: 'power', from: 'Off', to: 'On.Heating' }],
      taken: [{ entity: { label: 'Polly' }, machine: 'power', transition: 'Off/switchOn/0' }],
    });
  });

  test('a refusal has its rule, and the changes that were taken back', async () => {
    const scene = kitchen();
    await cook(scene);
    expect(await scene.probe.moment(2)).toMatchObject({
      problem: { kind: 'invariant', message: 'Polly would overflow', source: 'model.ump:11' },
      changes: [{ member: 'cups', from: '5', to: '7' }],
    });
    expect((await scene.probe.moment(3)).problem).toMatchObject({
      message: 'It broke',
      source: 'model.ump:19',
    });
  });

  test('attempts and options leave no moment, and a relink is one change', async () => {
    const { world, room, kettle, probe } = kitchen();
    world.attempt(() => kettle.switchOn());
    world.options(kettle, { event: 'switchOn' });
    expect(await titlesOf(probe)).toEqual([]);
    kettle.spare = kettle;
    kettle.spare = world.create(model.Kettle, { name: 'Sukey', kitchen: room });
    expect((await probe.moment(3)).changes).toMatchObject([
      { member: 'spare', from: 'Polly', to: 'Sukey' },
    ]);
  });

  test('the transition just taken is that of the moment shown', async () => {
    const { world, kettle, probe } = kitchen();
    const taken = async () => (await probe.read(kettle.$id)).machines[0].taken;
    kettle.fill(1);
    kettle.switchOn();
    kettle.name = 'Molly';
    expect(await taken()).toEqual(['Off/switchOn/0']);
    await probe.travel(1);
    expect(await taken()).toEqual(['Off/fill/0']);
    world.undo();
    expect(await taken()).toEqual([]);
  });

  test('it keeps a bounded number of moments', async () => {
    const { kettle, probe } = kitchen();
    for (let step = 1; step <= MOST_MOMENTS + 5; step++) kettle.name = `K${step}`;
    expect((await probe.status()).timeline.first).toBe(5);
    await probe.travel(5);
    expect(kettle.name).toBe('K5');
    await expect(probe.travel(4)).rejects.toThrow('There is no moment 4: they go from 5 to 10005');
  });
});

describe('travel', () => {
  test('moves the world itself, tells its subscribers, and holds its timers', async () => {
    const scene = kitchen();
    const { world, clock, kettle, probe } = scene;
    await cook(scene);
    const told = [];
    world.subscribe(({ kind }) => told.push(kind));
    await probe.travel(4);
    expect([kettle.power, world.now, world.all(model.Kettle).length]).toEqual([
      { On: 'Heating' },
      1000,
      1,
    ]);
    expect(told).toEqual(['undo', 'redo', 'undo', 'undo', 'undo', 'undo', 'undo']);
    clock.increment(1_000_000);
    expect((await probe.status()).timeline).toEqual({ first: 0, cursor: 4, last: 11 });
    await probe.travel(11);
    expect(await probe.status()).toMatchObject({ clock: { now: 91_000, paused: false } });
    clock.increment(600_000);
    expect((await titlesOf(probe)).at(-1)).toBe('do Polly: afterEvery(600)');
  });

  test('a step in the past replaces the future, but a refusal does not', async () => {
    const { world, kettle, probe } = kitchen();
    for (const cups of [1, 2, 3]) kettle.fill(cups);
    await probe.travel(1);
    expect(world.transact(() => kettle.fill(9)).ok).toBe(false);
    expect((await probe.status()).timeline.last).toBe(3);
    kettle.fill(4);
    expect(await titlesOf(probe)).toEqual(['do Polly: fill(1)', 'do Polly: fill(4)']);
    expect((await probe.status()).clock.paused).toBe(false);
  });

  test("the world's own undo is as it was at that moment", async () => {
    const { world, kettle, probe } = kitchen();
    kettle.fill(1);
    world.clearHistory();
    kettle.fill(2);
    kettle.fill(3);
    await probe.travel(2);
    expect([world.undo(), world.undo(), kettle.cups]).toEqual([true, false, 1]);
    expect([world.redo(), world.redo(), kettle.cups]).toEqual([true, false, 3]);
  });

  test('closing the probe leaves the world in the present, on its own clock', async () => {
    const { world, clock, kettle, probe } = kitchen();
    kettle.fill(1);
    kettle.switchOn();
    await probe.travel(0);
    clock.increment(5000);
    probe.dispose();
    expect([kettle.power, world.now]).toEqual([{ On: 'Heating' }, 5000]);
    clock.increment(85_000);
    expect(kettle.power).toEqual({ On: 'Warm' });
    expect((await probe.status()).timeline.last).toBe(2);
  });
});

describe('the clock', () => {
  function heating(options) {
    const scene = kitchen(options);
    scene.kettle.fill(1);
    scene.kettle.switchOn();
    return scene;
  }

  test('an advance fires each timer at its own deadline, and the time gained stays', async () => {
    const { world, probe } = heating();
    await probe.clock({ kind: 'advance', milliseconds: 1_300_000 });
    expect((await probe.moments(3, 9)).map(({ time }) => time)).toEqual([
      90_000, 690_000, 1_290_000,
    ]);
    probe.dispose();
    expect(world.now).toBe(1_300_000);
  });

  test('paused, it fires only when told to', async () => {
    const { clock, kettle, probe } = heating({ paused: true });
    clock.increment(500_000);
    expect((await probe.status()).clock).toEqual({ now: 0, paused: true, nextDeadline: 90_000 });
    await probe.clock({ kind: 'next-timer' });
    expect(kettle.power).toEqual({ On: 'Warm' });
    await probe.clock({ kind: 'resume' });
    clock.increment(600_000);
    expect((await probe.status()).timeline.last).toBe(4);
  });

  test('it skips to the next timer though the clock ticked while that was set', async () => {
    const { clock, kettle, probe } = kitchen();
    let time = 0;
    clock.now = () => time++;
    kettle.fill(1);
    kettle.switchOn();
    await probe.clock({ kind: 'next-timer' });
    expect(kettle.power).toEqual({ On: 'Warm' });
  });

  test('in the past, a timer waits for what was then left of it', async () => {
    const { kettle, probe } = heating();
    await probe.clock({ kind: 'advance', milliseconds: 50_000 });
    kettle.name = 'Molly';
    await probe.travel(2);
    await probe.clock({ kind: 'advance', milliseconds: 89_999 });
    expect(kettle.power).toEqual({ On: 'Heating' });
    await probe.clock({ kind: 'advance', milliseconds: 1 });
    expect([kettle.power, kettle.name]).toEqual([{ On: 'Warm' }, 'Polly']);
  });

  test('what it cannot do, it says', async () => {
    const { probe } = kitchen();
    await expect(probe.clock({ kind: 'next-timer' })).rejects.toThrow('No timer is running');
    for (const milliseconds of [-1, NaN, 1e17]) {
      await expect(probe.clock({ kind: 'advance', milliseconds })).rejects.toThrow(
        'cannot advance by',
      );
    }
  });
});

test('only a sandbox can be emptied', async () => {
  await expect(kitchen().probe.reset()).rejects.toThrow('cannot be emptied');
  const { probe } = kitchen({ origin: 'sandbox' });
  const before = await probe.status();
  await probe.reset();
  const after = await probe.status();
  expect([before.counts, after.counts]).toEqual([
    { Kitchen: 1, Kettle: 1 },
    { Kitchen: 0, Kettle: 0 },
  ]);
  expect(after.edition).not.toBe(before.edition);
});
