// Compares perft with the reference counts, which are not part of the project.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { perfts } from '../../games/perft.js';

const REFERENCE = join(import.meta.dirname, '../../../shared/games/perft.json');

/** Deals the cases into shares of about the same number of nodes, the largest first. */
function shareOf(cases, [number, count]) {
  const shares = Array.from({ length: count }, () => ({ nodes: 0, cases: [] }));
  for (const one of cases.toSorted((a, b) => b.nodes - a.nodes)) {
    const lightest = shares.reduce((best, share) => (share.nodes < best.nodes ? share : best));
    lightest.nodes += one.nodes;
    lightest.cases.push(one);
  }
  return shares[number - 1].cases;
}

/**
 * `choose` takes a position's `[depth, nodes]` pairs, shallowest first, and picks the one to test.
 * With a `share` such as `[1, 2]`, it tests one of two halves, since only files run in parallel.
 */
export function testReferenceCounts(game, choose, share = [1, 1]) {
  if (!existsSync(REFERENCE)) return test.skip('the reference counts are not beside the project');
  const cases = JSON.parse(readFileSync(REFERENCE, 'utf8'))[game].map((position) => {
    const [depth, nodes] = choose(Object.entries(position.perft));
    return { ...position, depth, nodes };
  });
  for (const { name, moves, perft, depth, nodes } of shareOf(cases, share)) {
    test(`${name} has ${nodes} sequences of ${depth} moves`, { timeout: 1_800_000 }, () => {
      const result = perfts.get(game)(moves, Number(depth));
      expect([result.moves.length, result.nodes]).toEqual([perft[1], nodes]);
    });
  }
}

/** The deepest count of Quoridor's that a core manages in a few minutes. */
export const deepestAffordable = (counts) => counts.findLast(([, nodes]) => nodes < 3_000_000);
