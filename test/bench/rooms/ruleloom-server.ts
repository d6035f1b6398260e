// The process of Ruleloom's server.

import * as noughts from '#model';
import { createRoomServer } from 'ruleloom/server';
import { report } from './gauge.js';

const { database } = JSON.parse(process.argv[2]);
const server = createRoomServer({ games: { noughts }, database });
report(Number(new URL(await server.listen(0)).port));
