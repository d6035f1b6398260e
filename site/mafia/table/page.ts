// The script of Mafia's table: a room on this device alone, in the inspector, with nothing hidden.

import { inspect } from 'ruleloom/inspect';
import { createWorld, Town } from '../../../generated/mafia/index.js';
import { addModelLinks } from '../../shell/model-link.js';
import { startShell } from '../../shell/shell.js';
import { sourcesOf } from '../../shell/sources.js';

const GUESTS = [
  ['Ann', 'Baker'],
  ['Bo', 'Barber'],
  ['Cy', 'Florist'],
  ['Dee', 'Innkeeper'],
  ['Eve', 'Locksmith'],
] as const;

const world = createWorld();
const town = world.create(Town, {});

for (const [name, occupation] of GUESTS) {
  town.join(name);
  world.as(town.players.at(-1)!, () => {
    town.playAs(`The ${occupation}`, occupation, '');
    town.takeSeat(0);
  });
}

startShell();
addModelLinks('mafia');
const target = document.querySelector('#inspector')!;
void sourcesOf('mafia').then((sources) => {
  inspect(world, { sources, target }).show(town);
  for (const player of town.players) world.as(player, () => town.ready());
});
