// The front page's script.

import './jitless.js';
import 'ruleloom/games/quoridor';
