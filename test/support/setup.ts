// Runs before each test file. Files share a process, so each must leave it as it found it.

import { afterAll, beforeEach, expect, vi } from 'vitest';
import { pending } from './after-file.js';
import { seedChance } from './chance.js';

const file = expect
  .getState()
  .testPath.split(/[\\/]test[\\/]/)
  .at(-1);

seedChance(file);
beforeEach(({ task }) => seedChance(task.fullName));

afterAll(async () => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  const tasks = [...pending];
  pending.clear();
  for (const task of tasks) await task();
});
