import { verify } from 'ruleloom/verify';
import { expect, test } from 'vitest';
import { build } from '../support/models.js';
import { expectEveryPosition, sourceOf } from './tic-tac-toe.js';

test.each(['board', 'cells', 'lists'])('counts 5,478 positions of %s.ump', (name) =>
  expectEveryPosition(name),
);

test('without a draw, a full board is a dead end and the state is never entered', async () => {
  const source = sourceOf('cells').replace('!hasLine && cells', 'false && cells');
  const { faults } = verify(await build(source), { steps: 200_000 });
  expect(faults.map(({ kind }) => kind)).toEqual(['dead-end', 'never-entered', 'never-taken']);
  expect(faults[0].run.steps).toHaveLength(9);
});
