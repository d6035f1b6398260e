// The front page's script.

import 'ruleloom/games/quoridor';
