// The worker that `players.ts` starts.

import { serveBots } from 'ruleloom/bots';
import { model } from '../../generated/quoridor/index.js';
import { bots } from './bots.js';

serveBots(model, bots);
