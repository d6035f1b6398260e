// The front page's script.

import 'ruleloom/games/quoridor';
import { addInspectButton } from './inspect-button.js';

addInspectButton(document.querySelector('rl-quoridor')!);
