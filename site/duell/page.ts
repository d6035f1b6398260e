// The script of the page for Duell on one screen.

import 'ruleloom/games/duell';
import { addInspectButton } from '../shell/inspect-button.js';
import { addModelLinks } from '../shell/model-link.js';
import { startShell } from '../shell/shell.js';

const element = document.querySelector('rl-duell')!;

startShell();
addInspectButton({
  element,
  world: () => element.game?.$world,
  saveKey: element.storageKey,
  chosen: () => element.game?.round,
});
addModelLinks('duell');
