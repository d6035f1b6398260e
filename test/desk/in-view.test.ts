// The desk of a world that holds only a view.

import { expect, test, vi } from 'vitest';
import { deskOf } from '../../runtime/desk/local.js';
import { Sending } from '../../ui/forms/state/sending.js';
import { follow, table } from '../views/table.js';

test('the room is not asked about a move that it has offered', async () => {
  const scene = table({ ranks: [1, 2] });
  scene.world.as(scene.ann, () => scene.root.draw());
  const { world, root, me, projection } = follow(scene.ann);
  const asked = vi.spyOn(projection, 'play');
  const putBack = { kind: 'send', id: root.$id, event: 'putBack', args: { card: me.hand[0].$id } };
  const desk = deskOf(world);

  expect([(await desk.attempt(putBack)).ok, asked.mock.calls.length]).toEqual([true, 0]);
  const guess = await desk.attempt({ ...putBack, event: 'guess', args: { number: 5 } });
  expect([guess.ok, asked.mock.calls.length]).toEqual([false, 1]);
  await desk.perform(putBack);
  expect(scene.ann.hand).toEqual([]);
});

test('an event’s form asks the room about no other event', async () => {
  const { world, root, projection } = follow(table({ ranks: [] }).ann);
  const asked = vi.spyOn(projection, 'play');
  const form = new Sending(deskOf(world), () => {}, root.$id, 'accuse');
  await form.refresh();
  expect(form.obstacle).not.toBe(null);
  expect([...new Set(asked.mock.calls.map(([move]) => move.event))]).toEqual(['accuse']);
});
