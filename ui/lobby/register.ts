// `ruleloom/lobby/register`: registers the lobby's elements.

import { register } from '../base/element.js';
import * as elements from './index.js';

register(...Object.values(elements));
