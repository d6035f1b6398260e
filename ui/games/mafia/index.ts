// `ruleloom/games/mafia`: registers `<rl-mafia>`.

import { register } from '../../base/element.js';
import { MafiaElement } from './element.js';

export * from './element.js';

register(MafiaElement);
