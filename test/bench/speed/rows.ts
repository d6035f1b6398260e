// The rows of the printed tables.

/** Linear work may cost a little more for each object, once it outgrows the processor's caches. */
export const LINEAR = 2;

export function figure(number) {
  return Number(number.toPrecision(3)).toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function duration(ms) {
  if (ms < 1) return `${figure(ms * 1000)} µs`;
  return ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`;
}

export function megabytes(bytes) {
  return `${figure(bytes / 1e6)} MB`;
}

/** `ours` and `theirs` are costs, and `target` is how many times smaller ours should be. */
export function beside({ work, peer, ours, theirs, target, unit = duration }) {
  const ratio = theirs / ours;
  return {
    Work: work,
    Ruleloom: unit(ours),
    Beside: peer,
    Theirs: unit(theirs),
    Ratio: `${figure(ratio)}×`,
    Target: target ? `${target}×, ${ratio >= target ? 'met' : '**missed**'}` : '',
  };
}

/** `costs` has the milliseconds for each size, and `limit` is how much one of them may grow. */
export function growing({ work, costs, limit }) {
  const sizes = Object.keys(costs).map((size) => Number(size).toLocaleString('en'));
  const times = Object.values(costs);
  const growth = times.at(-1) / times[0];
  return {
    Work: work,
    Sizes: sizes.join('; '),
    Costs: times.map(duration).join('; '),
    Growth: `${figure(growth)}×`,
    Limit: `${limit}×, ${growth <= limit ? 'met' : '**missed**'}`,
  };
}

/** Rows with the same columns make one table, in Markdown. */
export function tablesOf(rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const tables = new Map();
  for (const row of rows) {
    const columns = Object.keys(row);
    const head = `${line(columns)}\n${line(columns.map(() => '---'))}`;
    tables.set(head, `${tables.get(head) ?? head}\n${line(Object.values(row))}`);
  }
  return [...tables.values()].join('\n\n');
}
