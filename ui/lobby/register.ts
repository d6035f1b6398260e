// `ruleloom/lobby/register`: registers the lobby's elements.

import { register } from '../base/element.js';
import * as elements from './index.js';

// So that this entry alone gives the tags their types.
export type {} from './index.js';

register(...Object.values(elements));
