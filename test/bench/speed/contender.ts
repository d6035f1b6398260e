// The process of one contender. It prepares its work, then does a round whenever it is asked.
//
// A work has `result()`, which its rivals must match, and either `run(count)`, for a small thing
// done many times, or `once()`, for a large one, with an untimed `before()` if it needs one.
// What `once` returns is weighed if the work `isWeighed`.

const ROUND_MS = 400;

/** On a busy machine, the process's own time is steadier than the clock. */
function now() {
  if (!process.env['BENCH_CPU']) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function heap() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function roundsOfRun({ run }) {
  let count = 16;
  return () => {
    for (;;) {
      const start = now();
      run(count);
      const elapsed = now() - start;
      if (elapsed >= ROUND_MS / 2) return { ms: elapsed / count };
      count = Math.ceil(count * Math.min(ROUND_MS / elapsed, 16));
    }
  };
}

function roundsOfOnce({ before, once, isWeighed }) {
  // What the last round made outlives this one's collections. With none of its kind left, V8 would
  // drop its optimised code, and undo the warm-up.
  const made = [];
  return () => {
    before?.();
    const empty = isWeighed ? heap() : 0;
    const start = now();
    made.push(once());
    const ms = now() - start;
    const bytes = isWeighed ? heap() - empty : 0;
    made.splice(0, made.length - 1);
    return { ms, bytes };
  };
}

export function compete(work) {
  const round = work.run ? roundsOfRun(work) : roundsOfOnce(work);
  process.on('message', () => process.send(round()));
  process.send({ result: work.result() });
}
