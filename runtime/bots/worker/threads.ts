// Web Workers and Node's threads behind one face. Node's modules are fetched only at run time, so
// that bundlers never see them.

import type { Reply, Request } from './messages.js';

export interface Thread {
  post(request: Request): void;
  /** Only a busy thread keeps Node running. */
  setBusy(isBusy: boolean): void;
  stop(): void;
}

export interface ThreadListener {
  reply(reply: Reply): void;
  fail(error: unknown): void;
}

/** The worker's own end. */
export interface Port {
  postMessage(reply: Reply): void;
  addEventListener(type: 'message', listener: (event: { readonly data: Request }) => void): void;
}

const node = (globalThis as { process?: Partial<NodeJS.Process> }).process;

export function portToParent(): Port {
  const port: unknown =
    'WorkerGlobalScope' in globalThis
      ? globalThis
      : node?.getBuiltinModule?.('node:worker_threads').parentPort;
  if (port) return port as Port;
  throw new Error("serveBots belongs in a worker's file, which workerBots starts");
}

function webThread(worker: Worker, listener: ThreadListener): Thread {
  worker.onmessage = ({ data }: MessageEvent<Reply>) => listener.reply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener.fail(new Error(event.message || 'Its file could not be loaded'));
  };
  return {
    post: (request) => worker.postMessage(request),
    setBusy: () => {},
    stop: () => worker.terminate(),
  };
}

/**
 * Bundlers find a worker's file only in the words `new Worker(new URL(…))`. Node has no such class,
 * so one stands in while those words run, and notes the address.
 */
function addressIn(start: () => Worker): URL {
  const own = Object.getOwnPropertyDescriptor(globalThis, 'Worker');
  const value = class {
    readonly address: string | URL;
    constructor(address: string | URL) {
      this.address = address;
    }
  };
  Object.defineProperty(globalThis, 'Worker', { value, configurable: true });
  try {
    return new URL((start() as unknown as InstanceType<typeof value>).address);
  } finally {
    if (own) Object.defineProperty(globalThis, 'Worker', own);
    else Reflect.deleteProperty(globalThis, 'Worker');
  }
}

/**
 * A thread inherits no loader, so where only the TypeScript source exists, it starts the project's
 * tsx. That can register its hooks only when imported as an ES module.
 */
const BOOT = `(async () => {
  const { file, isSource } = (await import('node:worker_threads')).workerData;
  if (isSource) {
    const api = (await import('node:module')).createRequire(file).resolve('tsx/esm/api');
    const { href } = (await import('node:url')).pathToFileURL(api.replace(/cjs$/, 'mjs'));
    (await import(href)).register();
  }
  await import(file);
})()`;

function nodeThread(
  address: URL,
  listener: ThreadListener,
  builtin: NodeJS.Process['getBuiltinModule'],
): Thread {
  const { Worker } = builtin('node:worker_threads');
  const { existsSync } = builtin('node:fs');
  const source = new URL(address);
  source.pathname = source.pathname.replace(/\.(m?)js$/, '.$1ts');
  const isSource = existsSync(source) && (source.href === address.href || !existsSync(address));
  const file = (isSource ? source : address).href;
  const worker = new Worker(BOOT, { eval: true, workerData: { file, isSource } });
  worker.on('message', (reply: Reply) => listener.reply(reply));
  worker.on('error', (error) => listener.fail(error));
  worker.on('exit', (code) => listener.fail(new Error(`It exited with the code ${code}`)));
  return {
    post: (request) => worker.postMessage(request),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}

export function startThread(start: () => Worker, listener: ThreadListener): Thread {
  const builtin = node?.getBuiltinModule?.bind(node);
  return builtin ? nodeThread(addressIn(start), listener, builtin) : webThread(start(), listener);
}
