// `ruleloom/games/workers`: registers `<rl-workers>`.

import { register } from '../../base/element.js';
import { WorkersElement } from './element.js';

export * from './element.js';

register(WorkersElement);
