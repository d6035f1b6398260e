// The farewell page's script.

import { followOptions } from '../shell/options.js';

followOptions();
