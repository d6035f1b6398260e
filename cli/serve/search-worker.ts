// The worker in which a served game's computer players search. Its address names the model.

import { monteCarlo, serveBots } from '../../runtime/bots/index.js';
import type { GeneratedModule } from '../../rooms/server/game.js';

const address = new URL(import.meta.url).searchParams.get('model')!;
const { model } = (await import(address)) as GeneratedModule;

serveBots(model, { search: monteCarlo(model) });
