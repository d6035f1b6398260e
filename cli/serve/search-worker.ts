// The worker in which a served game's computer players search. Its address names the game.

import { getEnvironmentData } from 'node:worker_threads';
import type { GeneratedModule } from '../../rooms/server/game.js';
import { withStepLimit, type StepLimits } from '../../rooms/server/step-limit.js';
import { monteCarlo, serveBots } from '../../runtime/bots/index.js';
import { importScript } from './import-script.js';

export interface Briefing extends StepLimits {
  readonly script: string;
}

const briefing = getEnvironmentData(new URL(import.meta.url).searchParams.get('game')!) as Briefing;
const { model } = withStepLimit((await importScript(briefing.script)) as GeneratedModule, briefing);

serveBots(model, { search: monteCarlo(model) });
