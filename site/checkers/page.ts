// The script of the page for checkers on one screen.

import 'ruleloom/games/checkers';
import { addInspectButton } from '../shell/inspect-button.js';
import { addModelLinks } from '../shell/model-link.js';
import { followOpponentLink } from '../shell/opponent-link.js';
import { startShell } from '../shell/shell.js';

const element = document.querySelector('rl-checkers')!;

startShell();
void followOpponentLink(element);
addInspectButton({ element, world: () => element.game?.$world, saveKey: element.storageKey });
addModelLinks('checkers');
