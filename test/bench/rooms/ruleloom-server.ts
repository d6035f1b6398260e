// The process of Ruleloom's server.

import * as noughts from '#model';
import { createRoomServer } from 'ruleloom/server';
import { report } from './gauge.js';

const { database } = JSON.parse(process.argv[2]);
// All the load comes from one address, and a soak leaves many rooms behind.
const limits = {
  rooms: Infinity,
  createsPerHour: Infinity,
  attemptsPerMinute: Infinity,
  connectionsPerAddress: Infinity,
};
const server = createRoomServer({ games: { noughts }, database, limits });
report(Number(new URL(await server.listen(0)).port));
