// Builds a server's program as one file, for production, so that its process starts quickly.

import { build } from 'esbuild';
import { fork } from 'node:child_process';

/**
 * `outfile` must be inside the project, where it finds the native packages. `alias` gives the
 * files that names such as `#model` stand for.
 */
export async function bundleServer(
  entry,
  outfile,
  { alias = {}, nodePaths = [], external = [] } = {},
) {
  const aliases = {
    name: 'aliases',
    setup: (builder) =>
      builder.onResolve({ filter: /^#/ }, ({ path }) => alias[path] && { path: alias[path] }),
  };
  await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // The CommonJS packages in it need a `require`.
    banner: {
      js: `const require = (await import('node:module')).createRequire(import.meta.url);`,
    },
    conditions: ['ruleloom-source'],
    define: { 'process.env.NODE_ENV': '"production"' },
    external: ['libsql', 'pg-native', ...external],
    nodePaths,
    plugins: [aliases],
    logLevel: 'error',
  });
  return outfile;
}

/** The next message from a process that `fits`, or an error if it ends first. */
export function messageFrom(child, fits = () => true) {
  return new Promise((resolve, reject) => {
    const fail = (code, signal) => reject(new Error(`A process ended with ${code ?? signal}`));
    child.once('exit', fail).on('message', function take(message) {
      if (!fits(message)) return;
      child.off('exit', fail).off('message', take);
      resolve(message);
    });
  });
}

/** Starts a bundled server, which is to send `{ port }` once it listens. */
export function forkServer(program, settings, execArgv = []) {
  const child = fork(program, [JSON.stringify(settings)], { execArgv });
  const exited = new Promise((resolve) => child.once('exit', resolve));
  return {
    child,
    exited,
    listening: messageFrom(child, ({ port }) => port).then(({ port }) => port),
    kill: (signal = 'SIGKILL') => (child.kill(signal), exited),
  };
}
