// The worker that `players.ts` starts.

import { serveBots } from 'ruleloom/bots';
import { model } from '../../generated/checkers/index.js';
import { bots } from './bots.js';

serveBots(model, bots);
