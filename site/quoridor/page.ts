// The script of the page for Quoridor on one screen.

import 'ruleloom/games/quoridor';
import { addInspectButton } from '../shell/inspect-button.js';
import { addModelLinks } from '../shell/model-link.js';
import { followOpponentLink } from '../shell/opponent-link.js';
import { startShell } from '../shell/shell.js';

const element = document.querySelector('rl-quoridor')!;

startShell();
void followOpponentLink(element);
addInspectButton({ element, world: () => element.game.$world, saveKey: element.storageKey });
addModelLinks('quoridor');
