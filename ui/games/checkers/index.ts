// `ruleloom/games/checkers`: registers `<rl-checkers>`.

import { register } from '../../base/element.js';
import { CheckersElement } from './element.js';

export * from './element.js';

register(CheckersElement);
