// `perft` on saved files.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { files as duellFiles } from '../../games/duell/files.js';
import { newRound } from '../../games/duell/setup.js';
import { perfts } from '../../games/perft.js';

const counts = (game, text, depth) => [...perfts.get(game).ofFile(Buffer.from(text), depth)];

test('each game of a collection has a line, after its last move', () => {
  expect(counts('checkers', '11-15 22-18 1-0\n11-18 *\n[FEN "W:W:B1"]', 2)).toEqual([
    { moves: ['15x22'], nodes: 2 },
    { error: expect.stringMatching(/^Line 2: 11-18: /) },
    { moves: [], nodes: 0 },
  ]);
});

test('a save of Duell counts as its position does', () => {
  const text = duellFiles.write.save(newRound().tournament);
  const [{ moves, nodes }] = counts('duell', text, 1);
  expect([moves.sort(), nodes]).toEqual([perfts.get('duell')('', 1).moves.sort(), 37]);
});

test('the command finds a file from where npm was run, and mirrors it', () => {
  const folder = mkdtempSync(join(tmpdir(), 'perft-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'start'), '\uFEFFW: e9\r\nB: e1', 'utf16le');
  const command = ['--import=tsx', '--conditions=ruleloom-source', 'games/perft-command.ts'];
  const { status, stdout } = spawnSync(
    process.execPath,
    [...command, 'quoridor', '1', 'start', '--mirrored'],
    { encoding: 'utf8', env: { ...process.env, INIT_CWD: folder } },
  );
  expect([status, JSON.parse(stdout).nodes]).toEqual([0, 131]);
});
