// Compares perft with the reference counts, which are not part of the project.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { perfts } from '../../games/perft.js';

const REFERENCE = join(import.meta.dirname, '../../../shared/games/perft.json');

/** `choose` takes a position's `[depth, nodes]` pairs, shallowest first, and picks the one to test. */
export function testReferenceCounts(choose) {
  if (!existsSync(REFERENCE)) return test.skip('the reference counts are not beside the project');
  const positions = JSON.parse(readFileSync(REFERENCE, 'utf8')).quoridor;
  for (const { name, moves, perft } of positions) {
    const [depth, nodes] = choose(Object.entries(perft));
    test(`${name} has ${nodes} sequences of ${depth} moves`, { timeout: 1_800_000 }, () => {
      const result = perfts.get('quoridor')(moves, Number(depth));
      expect([result.moves.length, result.nodes]).toEqual([perft[1], nodes]);
    });
  }
}
