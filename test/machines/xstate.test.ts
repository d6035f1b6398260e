// Machines as XState's own tools see them.

import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createActor, createMachine, sendTo, SimulatedClock, toPromise, waitFor } from 'xstate';
import { getShortestPaths, toDirectedGraph } from 'xstate/graph';
import { generateModel } from '../support/models.js';
import { typeErrorsIn } from '../support/types.js';
import { one, TRACE, traceOf } from './trace.js';

const kiosk = `class A { ${TRACE} Integer credit = 0; Integer patience = 2; sm {
  Idle { pay(Integer coins in [1, 2, 5], String type) [coins > 1] / { credit += coins; note(type); } -> Paid; }
  Paid { entry / { note('paid'); }
    after(patience) -> Idle; brew -> Brewing; pay refuse "Paid already"; when(credit > 9) -> Jammed; }
  Brewing { do { await null; note('brewed'); } -> Done; }
  Jammed { -> Idle; }
  end Done {}
} }`;
const pay = (coins) => ({ type: 'pay', coins, $type: 'card' });

test('without an entity, guards pass and actions do nothing', async () => {
  const { aSmMachine } = await one(kiosk);
  const actor = createActor(aSmMachine).start();
  actor.send(pay(0));
  expect(actor.getSnapshot().value).toBe('Paid');
  actor.send({ type: 'brew' });
  await toPromise(actor);
  expect(actor.getSnapshot().value).toBe('Done');
});

test('without an entity, a guarded automatic transition waits for its event', async () => {
  const { aSmMachine } = await one(`class A { Boolean cold = false;
    sm { Starting { -> Off; } Off { [cold] -> On; } On { [!cold] -> Off; } } }`);
  const actor = createActor(aSmMachine).start();
  expect(actor.getSnapshot().value).toBe('Off');
  actor.send({ type: '$auto:Off' });
  expect(actor.getSnapshot().value).toBe('On');
  expect(getShortestPaths(aSmMachine).map(({ state }) => state.value)).toEqual(['Off', 'On']);
  const heating = aSmMachine.provide({ guards: { cold: () => true } });
  expect(createActor(heating).start().getSnapshot().value).toBe('On');
});

test('with an entity, guards, actions, delays and activities use its data', async () => {
  const { a, aSmMachine } = await one(kiosk);
  const clock = new SimulatedClock();
  const actor = createActor(aSmMachine, { input: { entity: a }, clock }).start();
  for (const coins of [1, 3, 2]) actor.send(pay(coins));
  expect([actor.getSnapshot().value, a.credit, a.sm]).toEqual(['Paid', 2, 'Idle']);
  clock.increment(2000);
  expect(actor.getSnapshot().value).toBe('Idle');
  actor.send(pay(5));
  actor.send({ type: 'brew' });
  await toPromise(actor);
  expect(traceOf(a)).toBe('card paid card paid brewed');
});

test('provide replaces guards, actions and delays by name', async () => {
  const { aSmMachine } = await one(kiosk);
  const calls = [];
  const clock = new SimulatedClock();
  const machine = aSmMachine.provide({
    guards: { coinsAbove1: ({ event }) => event.coins === 7 },
    actions: { enterPaid: () => calls.push('mine') },
    delays: { afterPatience: 5 },
  });
  const actor = createActor(machine, { clock }).start();
  actor.send(pay(2));
  actor.send(pay(7));
  clock.increment(5);
  expect([calls, actor.getSnapshot().value]).toEqual([['mine'], 'Idle']);
});

test('xstate/graph walks a machine', async () => {
  const { aSmMachine } = await one(kiosk);
  const reached = getShortestPaths(aSmMachine).map(({ state }) => state.value);
  expect(new Set(reached)).toEqual(new Set(['Idle', 'Paid', 'Brewing', 'Done']));
  expect(toDirectedGraph(aSmMachine).children).toHaveLength(5);
});

test("$actor shows and drives the entity's own machine", async () => {
  const { a, world } = await one(kiosk);
  const actor = a.$actor('sm');
  const seen = [];
  const subscription = actor.subscribe(({ value }) => seen.push(value));
  const idle = actor.getSnapshot();
  expect([idle.matches('Idle'), idle.can(pay(2)), idle.can(pay(1))]).toEqual([true, true, false]);
  actor.send(pay(1));
  actor.send({ type: 'unknown' });
  a.patience = 3;
  expect(a.$actor('sm').getSnapshot()).toBe(idle);

  actor.send(pay(2));
  expect([a.sm, a.trace, actor.getSnapshot().can(pay(2))]).toEqual(['Paid', 'card paid ', false]);
  world.undo();
  subscription.unsubscribe();
  world.redo();
  expect(seen).toEqual(['Paid', 'Idle']);

  const sender = createMachine({ entry: sendTo(actor, { type: 'brew' }) });
  createActor(sender).start();
  const done = await waitFor(actor, (snapshot) => snapshot.hasTag('end'));
  expect([done.value, done.status]).toEqual(['Done', 'done']);
});

test('waitFor gives up when the machine ends or its entity is deleted', async () => {
  const { a, world, A } = await one(kiosk);
  const jam = (entity) => waitFor(entity.$actor('sm'), (snapshot) => snapshot.matches('Jammed'));
  const other = world.create(A);
  const waits = [jam(a), jam(other)];
  a.delete();
  other.pay(2, 'cash');
  other.brew();
  const outcomes = await Promise.allSettled([...waits, jam(a)]);
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(
    Array(3).fill(expect.stringMatching(/terminated/)),
  );
  expect(a.$actor('sm').getSnapshot().status).toBe('stopped');
});

test('a program that uses machines and actors is typed', () => {
  const program = `
    import { createActor, waitFor, type AnyActorRef } from 'xstate';
    import { getShortestPaths } from 'xstate/graph';
    import { A, aSmMachine, createWorld } from './generated/model/index.js';

    const a = createWorld().create(A);
    createActor(aSmMachine).start().getSnapshot().matches('Paid');
    const actor = createActor(aSmMachine, { input: { entity: a } });
    actor.send({ type: 'pay', coins: 1, $type: 'card' });
    aSmMachine.provide({ guards: { coinsAbove1: ({ context }) => context.entity?.credit === 1 } });
    getShortestPaths(aSmMachine);

    const ref = a.$actor('sm');
    export const any: AnyActorRef = ref;
    ref.send({ type: 'brew' });
    ref.getSnapshot().can({ type: 'brew' });
    export const done = waitFor(ref, (now) => now.matches('Done') || now.hasTag('end'));

    actor.send({ type: 'pay', coins: 'one', $type: 'card' }); // wrong
    aSmMachine.provide({ actions: { missing: () => {} } }); // wrong
    a.$actor('credit'); // wrong
    ref.send({ type: 'missing' }); // wrong
    ref.getSnapshot().matches('Missing'); // wrong`;
  const { model } = generateModel({ 'model.ump': kiosk, 'program.ts': program });
  const file = join(dirname(model), 'program.ts');
  const lines = program.split('\n');
  const faulty = typeErrorsIn([file]).map(({ line }) => lines[line - 1]);
  expect(faulty).toEqual(lines.filter((line) => line.endsWith('// wrong')));
});
