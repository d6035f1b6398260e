// `ruleloom dev`

import { Relay } from './dev/relay.js';
import { DevServer } from './dev/server.js';
import { interruption, listeningFault } from './listening.js';

export interface DevFlags {
  readonly out: string;
  readonly lenient?: boolean;
  readonly lib?: string[];
  readonly origin?: string[];
  /** In seconds. */
  readonly timeout: number;
  readonly port: number;
}

export async function runDev(
  models: readonly string[],
  { out, lib, lenient, origin = [], timeout, port }: DevFlags,
): Promise<number> {
  const relay = new Relay();
  const server = new DevServer(relay, origin);
  let address: string;
  try {
    address = await server.listen(port);
  } catch (error) {
    console.error(listeningFault(error, port, `Cannot listen on PORT ${port}`));
    return 1;
  }

  const interrupted = interruption();
  console.log(`The inspector is at ${address}`);
  // The compiler takes a moment to load, in which the page can already be opened.
  const { Workshop } = await import('./dev/workshop.js');
  const workshop = new Workshop({ models, out, lib, lenient }, relay, timeout);
  void workshop.start().then(() => {
    if (workshop.isEmpty)
      console.log('There is no model in models/ yet. Programs can still attach.');
    console.log('Watching for changes. Press Ctrl+C to stop.');
  });
  await interrupted;
  server.close();
  await workshop.close();
  return 0;
}
