import { test } from 'vitest';
import { expectEveryPosition } from './tic-tac-toe.js';

test('counts 5,478 positions, though each move makes an entity', () =>
  expectEveryPosition('marks', 100_000));
