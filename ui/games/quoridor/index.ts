// `ruleloom/games/quoridor`: registers `<rl-quoridor>`.

import { register } from '../../base/element.js';
import { QuoridorElement } from './element.js';

export * from './element.js';

register(QuoridorElement);
