// `ruleloom/games/duell`: registers `<rl-duell>`.

import { register } from '../../base/element.js';
import { DuellElement } from './element.js';

export * from './element.js';

register(DuellElement);
