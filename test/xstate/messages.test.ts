import { createInspector } from '@statelyai/inspect';
import fc from 'fast-check';
import { createRequire } from 'node:module';
import { describe, expect, test, vi } from 'vitest';
import { createActor, createMachine, fromPromise } from 'xstate';
import { chartOfConfig } from '../../ui/inspector/foreign/config.js';
import { Registry } from '../../ui/inspector/foreign/registry.js';
import { reportTo } from '../../ui/inspector/stately.js';
import { cook, kitchen } from '../probe/kitchen.js';
import { config4, config5 } from './machines.js';

const xstate4 = createRequire(new URL('../../ui/inspector/xstate4/', import.meta.url))('xstate');

function reception() {
  const heard = { subjects: [], messages: [] };
  const registry = new Registry((subjects) => (heard.subjects = subjects));
  const send = (message) => {
    heard.messages.push(JSON.parse(JSON.stringify(message)));
    registry.takeStately('test', heard.messages.at(-1));
  };
  return { heard, registry, inspector: createInspector({ send }) };
}

const lines = ({ transitions }) =>
  transitions
    .map(({ from, trigger, guards, actions, to }) =>
      [from, trigger, ...guards, ...actions, to].join(' ').trim(),
    )
    .sort();

describe('a configuration reads as a chart', () => {
  const expected = [
    'busy CANCEL idle',
    'busy FINISH over',
    'busy.picture.still after(600000 ms) busy.picture.moving',
    'busy.sound.on MUTE busy.sound.off',
    'idle LOAD complain',
    'idle LOAD isReady busy',
  ];

  test.each([
    [5, config5],
    [4, JSON.parse(JSON.stringify(xstate4.createMachine(config4).definition))],
  ])('of XState %i', (_version, config) => {
    const { chart } = chartOfConfig(config, 'player');
    expect(lines(chart)).toEqual(expected);
    const [, busy, over] = chart.root.children;
    expect([chart.root.initial, busy.kind, busy.entry, over.kind]).toEqual([
      'idle',
      'parallel',
      ['spin'],
      'end',
    ]);
    expect(busy.children[0].children[2].kind).toBe('history');
    expect(busy.children[1].children[0]).toMatchObject({ entry: [], exit: [] });
  });

  test('unless it is too deep or too large', () => {
    const deep = Array.from({ length: 60 }).reduce((inner) => ({ states: { inner } }), {});
    const wide = {
      states: Object.fromEntries(Array.from({ length: 6000 }, (_, n) => [`s${n}`, {}])),
    };
    expect([chartOfConfig(deep, 'x'), chartOfConfig(wide, 'x')]).toEqual([null, null]);
  });
});

test("an XState 5 actor's moments have its states, context and transitions", async () => {
  const { heard, inspector } = reception();
  const machine = createMachine(config5, { guards: { isReady: () => true } });
  const actor = createActor(machine, { inspect: inspector.inspect }).start();
  for (const type of ['LOAD', 'MUTE', 'FINISH']) actor.send({ type });
  createActor(
    fromPromise(async () => 7),
    { inspect: inspector.inspect },
  ).start();
  await vi.waitFor(
    () => expect(heard.subjects.map((one) => one.actor.status)).toEqual(['done', 'done']),
    20_000,
  );

  const [{ name, actor: seen }, { actor: promise }] = heard.subjects;
  const taken = (ids) =>
    lines({ transitions: seen.chart.transitions.filter(({ id }) => ids.includes(id)) });
  expect([name, promise.chart, promise.moments.at(-1).context]).toEqual(['player', null, '7']);
  expect(seen.moments.map((moment) => [moment.title, ...taken(moment.taken)])).toEqual([
    ['xstate.init'],
    ['LOAD', 'idle LOAD isReady busy'],
    ['MUTE', 'busy.sound.on MUTE busy.sound.off'],
    ['FINISH', 'busy FINISH over'],
  ]);
  expect(seen.moments[2].active).toEqual(
    expect.arrayContaining(['busy', 'busy.sound.off', 'busy.picture.still']),
  );
  expect(JSON.parse(seen.moments[2].context)).toEqual({ volume: 3 });
});

test('no message throws, and every chart that comes of one is whole', () => {
  const key = fc.constantFrom(
    'states',
    'on',
    'after',
    'target',
    'id',
    'initial',
    'type',
    'invoke',
    'a',
    'a.b',
    '',
    '__proto__',
  );
  const junk = fc.anything({
    key,
    maxDepth: 5,
    values: [key, fc.constantFrom('#a', '.a', 'parallel', null, 1)],
  });
  const pathsIn = (state) => [state.path, ...state.children.flatMap(pathsIn)];
  let charts = 0;
  fc.assert(
    fc.property(junk, junk, junk, (states, on, other) => {
      const { heard, registry } = reception();
      const definition = JSON.stringify({ states, on });
      for (const message of [
        other,
        {
          type: '@xstate.actor',
          sessionId: 'x',
          name: other,
          definition,
          snapshot: other,
          createdAt: other,
        },
        { type: '@xstate.snapshot', sessionId: 'x', snapshot: { value: states }, event: other },
      ]) {
        registry.takeStately('test', message);
      }
      const { chart } = heard.subjects[0].actor;
      const paths = pathsIn(chart.root);
      expect(new Set(paths).size).toBe(paths.length);
      for (const { from, to } of chart.transitions)
        expect(paths).toEqual(expect.arrayContaining([from, to ?? '']));
      charts += Number(chart.transitions.length > 0);
    }),
    { seed: 4, numRuns: 300 },
  );
  expect(charts).toBeGreaterThan(10);
});

test('a world reports each machine as an actor that XState itself can read', async () => {
  const { heard, inspector } = reception();
  const scene = kitchen();
  const stop = reportTo(scene.world, inspector);
  await cook(scene);
  stop();
  scene.kettle.switchOff();

  const [polly, sukey] = heard.subjects;
  expect([polly.name, sukey.name]).toEqual(['Kettle#2 power', 'Kettle#3 power']);
  const { moments } = polly.actor;
  const titles = moments.map(({ title }) => title);
  expect(titles.filter((title) => title !== 'ruleloom.change')).toEqual([
    'xstate.init',
    'fill',
    'switchOn',
    'after(90)',
    'switchOff',
    'ruleloom.undo',
    'resume',
  ]);
  expect(JSON.parse(moments[1].event)).toEqual({ type: 'fill', more: 5 });
  expect(JSON.parse(moments[1].context)).toMatchObject({ cups: 5, watts: '2000.0', kitchen: 1 });
  expect(moments.at(-1).active).toEqual(['On', 'On.Warm']);
  expect(heard.messages.some(({ snapshot }) => snapshot?.status === 'stopped')).toBe(true);

  const machine = createMachine(JSON.parse(heard.messages[0].definition), {
    guards: { 'cups > 0': () => true },
  });
  const replay = createActor(machine).start();
  for (const type of titles) replay.send({ type });
  expect(replay.getSnapshot().value).toEqual({ On: 'Warm' });
});
