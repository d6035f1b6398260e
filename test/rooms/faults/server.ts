// The process of a server that is to suffer faults.

import * as till from '#model';
import { createRoomServer } from 'ruleloom/server';

const { database } = JSON.parse(process.argv[2]);
const server = createRoomServer({
  games: { till },
  database,
  // No client here dials while its old line is alive, so a probe can only be a wait.
  probeTimeout: 50,
  limits: { stepSeconds: Infinity },
  onTrouble: ({ message, error }) =>
    process.send({ trouble: `${message}${error ? `: ${error.message}` : ''}` }),
});
const url = await server.listen(0);
process.once('SIGTERM', () => server.close().then(() => process.exit()));
process.on('disconnect', () => process.exit());
process.send({ port: Number(new URL(url).port) });
