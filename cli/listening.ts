// What the commands that serve share: their port, and their end.

import type { Command } from 'commander';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Anything but a port's number is wrong usage. */
export function requirePort(port: string, command: Command): void {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    command.error(`error: PORT must be a number from 0 to 65535, not "${port}".`);
  }
}

/** Why a server could not listen. `what` begins the sentence for any cause but a taken port. */
export function listeningFault(error: unknown, port: number, what: string): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'EADDRINUSE'
    ? `Port ${port} is taken. Stop what is using it, or set PORT to another (0 picks a free one).`
    : `${what}: ${message}`;
}

/** Settles on the first signal to stop. A second one ends the process at once. */
export function interruption(): Promise<void> {
  return new Promise((resolve) => {
    const onSignal = (): void => {
      for (const signal of SIGNALS) process.off(signal, onSignal);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, onSignal);
  });
}
