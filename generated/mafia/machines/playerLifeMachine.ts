// Ruleloom generated machines/playerLifeMachine.ts from models/mafia.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { setup } from 'xstate';
import type { Player, PlayerEvents } from '../entities/Player.js';

const revive = rule.action({
  source: 'players.ump:31',
  text: 'isWatching = false',
  run: (player: Player): void => {
    player.isWatching = false;
  },
});

export const playerLifeMachine = setup({ types: {} as MachineTypes<Player, PlayerEvents>, actions: { revive } }).createMachine({
  id: 'life',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'players.ump:24' },
  initial: 'Alive',
  states: {
    Alive: {
      meta: { source: 'players.ump:25' },
      on: {
        voteOut: { target: 'Dead.VotedOut', meta: { source: 'players.ump:26' } },
        kill: { target: 'Dead.Killed', meta: { source: 'players.ump:27' } },
        walkOut: { target: 'Dead.Gone', meta: { source: 'players.ump:28' } },
      },
    },
    Dead: {
      meta: { source: 'players.ump:30' },
      on: {
        revive: { target: 'Alive', actions: 'revive', meta: { source: 'players.ump:31' } },
      },
      initial: 'VotedOut',
      states: {
        VotedOut: { meta: { source: 'players.ump:32' } },
        Killed: { meta: { source: 'players.ump:33' } },
        Gone: { meta: { source: 'players.ump:34' } },
      },
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9tYWZpYS9wbGF5ZXJzLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7OztBQThCQTs7OztBQVBBIn0=
