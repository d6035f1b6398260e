// In a server's process: tells the benchmark where it listens, and what it has used when asked.

function cpu() {
  const { user, system } = process.cpuUsage();
  return { ms: (user + system) / 1000 };
}

function memory() {
  // The second collection frees what the first one's finalizers let go.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  return { heap: heapUsed + external, resident: rss };
}

export function report(port) {
  process.on('message', (question) => process.send({ cpu, memory }[question]()));
  process.on('disconnect', () => process.exit());
  process.send({ port });
}
