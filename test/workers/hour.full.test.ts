// What an hour's play retains. With the inspector attached, that is all that it could.

import { queryObjects } from 'node:v8';
import { expect, test } from 'vitest';
import { Replay } from '../../games/workers/replay.js';
import { CHAPTER } from '../../games/workers/run.js';
import { MOST_MOMENTS } from '../../runtime/probe/timeline.js';
import { longPlay } from './hour.js';

const liveObjects = () => queryObjects(Object, { format: 'count' });

test('an hour retains no more than 20 minutes do, and its end still replays', async () => {
  const { run, probe, until } = longPlay({ workers: 2, inspected: true });
  await until(20);
  const early = liveObjects();
  await until(60);
  // 150,000 steps and 2,000 orders lie between the two counts.
  expect(liveObjects() - early).toBeLessThan(2000);
  expect(run.recording.commands.length).toBeLessThanOrEqual(2 * CHAPTER.commands);
  expect(run.field.$world.canUndo).toBe(false);
  const { first, last } = (await probe.status()).timeline;
  expect([last > 225_000, last - first]).toEqual([true, MOST_MOMENTS]);
  expect(new Replay(run.recording).finish().isExact).toBe(true);
}, 300_000);
