import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { testReferenceCounts } from './reference-counts.js';

testReferenceCounts('quoridor', (counts) => counts[1]);

function perft(args, input) {
  const command = ['--import=tsx', '--conditions=ruleloom-source', 'games/perft-command.ts'];
  const { status, stdout } = spawnSync(process.execPath, [...command, ...args], {
    input,
    encoding: 'utf8',
  });
  return {
    status,
    lines: stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

test('the command answers each line, however it was typed', () => {
  const lines = [
    '\uFEFF',
    'e2 e8',
    ' 1. E2,\te8 ',
    'e2 e2',
    'e2 j9',
    'e2 e8 e3 e7 e4 e6 e5 e4 e6 e3 e7 e2 e8 e1',
  ];
  const { status, lines: answers } = perft(['quoridor', '1'], lines.join('\r\n'));
  expect(status).toBe(1);
  expect(answers.map(({ nodes, error }) => error ?? nodes)).toEqual([
    // Three steps and 128 walls; then four steps.
    131,
    132,
    132,
    'Move 2 (e2): Your pawn cannot reach e2',
    'Move 2 (j9): A move is a tile from a1 to i9, followed by h or v for a wall',
    0,
  ]);
  expect(answers[0].moves).toEqual(expect.arrayContaining(['d1', 'e2', 'f1', 'a1h', 'h8v']));
});

test.each([[['chess', '1']], [['quoridor']], [['quoridor', '-1']]])('%j is wrong usage', (args) => {
  expect(perft(args, '')).toEqual({ status: 2, lines: [] });
});
