// Runs before each test file. Files share a process, so each must leave it as it found it.

import { afterAll, vi } from 'vitest';
import { pending } from './after-file.js';

afterAll(async () => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  const tasks = [...pending];
  pending.clear();
  for (const task of tasks) await task();
});
