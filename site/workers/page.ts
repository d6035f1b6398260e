// The script of the workers' page.

import 'ruleloom/games/workers';
import { addInspectButton } from '../shell/inspect-button.js';
import { addModelLinks } from '../shell/model-link.js';
import { startShell } from '../shell/shell.js';

const element = document.querySelector('rl-workers')!;

startShell();
addInspectButton({
  element,
  world: () => element.field.$world,
  chosen: () => element.selected.at(-1),
});
addModelLinks('workers');
