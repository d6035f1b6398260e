// Builds contenders for production, and times them in turn, each in a process of its own.

import { build } from 'esbuild';
import { fork } from 'node:child_process';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { median } from '../median.js';
import { FOLDER, PEERS } from './stage.js';

/** `work` and `subject` are each `file#export`. The work is called with the subject and `size`. */
async function programOf(name, { work, subject, size = {} }) {
  const parts = [work, subject].filter(Boolean).map((part) => part.split('#'));
  const args = [...parts.slice(1).map(([, name]) => name), JSON.stringify(size)];
  const contents = [
    `import { compete } from './contender.js';`,
    ...parts.map(([file, name]) => `import { ${name} } from './${file}.js';`),
    `compete(${parts[0][1]}(${args.join(', ')}));`,
  ].join('\n');
  const outfile = join(FOLDER, `${name.replace(/\W+/g, '-')}.cjs`);
  await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    banner: { js: `'use strict';` },
    conditions: ['ruleloom-source'],
    // MobX-State-Tree would otherwise look up the second at each write, which is slow in Node.
    define: { 'process.env.NODE_ENV': '"production"', 'process.env.ENABLE_TYPE_CHECK': '"false"' },
    nodePaths: [join(PEERS, 'node_modules')],
    plugins: [generatedModels],
    logLevel: 'error',
  });
  return outfile;
}

const generatedModels = {
  name: 'generated-models',
  setup: (builder) =>
    builder.onResolve({ filter: /^#generated\// }, ({ path }) => ({
      path: join(FOLDER, path.slice(1), 'index.ts'),
    })),
};

function answerOf(name, child) {
  return new Promise((resolve, reject) => {
    const fail = (code, signal) => reject(new Error(`${name} ended with ${code ?? signal}`));
    child.once('exit', fail).once('message', (message) => {
      child.off('exit', fail);
      resolve(message);
    });
  });
}

/**
 * Gives each contender's median `ms` and `bytes`, by its name. The rounds are interleaved, so that
 * a slow moment of the machine falls on all. It throws unless all reach the same result.
 */
export async function race(title, contenders, { warmUp = 2, rounds = 7, areAlike = true } = {}) {
  const execArgv = ['--expose-gc', '--max-old-space-size=8192'];
  const runners = [];
  try {
    for (const [name, contender] of Object.entries(contenders)) {
      const child = fork(await programOf(`${title} ${name}`, contender), { execArgv });
      const runner = { name, child, samples: [], result: null };
      runners.push(runner);
      runner.result = (await answerOf(name, child)).result;
      const [first] = runners;
      if (areAlike && !isDeepStrictEqual(runner.result, first.result)) {
        const [one, other] = [first, runner].map(({ result }) =>
          JSON.stringify(result).slice(0, 300),
        );
        throw new Error(`${title}: ${first.name} reached ${one}, but ${name} ${other}`);
      }
      if (runner.result === false) throw new Error(`${title}: ${name} reached a wrong result`);
    }
    for (let round = -warmUp; round < rounds; round++) {
      for (const { name, child, samples } of runners) {
        child.send('round');
        const sample = await answerOf(name, child);
        if (round >= 0) samples.push(sample);
      }
    }
  } finally {
    for (const { child } of runners) child.kill();
  }
  return Object.fromEntries(
    runners.map(({ name, samples, result }) => {
      const [ms, bytes] = ['ms', 'bytes'].map((key) => median(samples.map((one) => one[key])));
      return [name, { ms, bytes, result }];
    }),
  );
}
