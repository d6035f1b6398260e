// Ruleloom generated machines/playerLifeMachine.ts from models/mafia.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { setup } from 'xstate';
import type { Player, PlayerEvents } from '../entities/Player.js';

const revive = rule.action({
  source: 'players.ump:39',
  text: 'isWatching = false',
  run: (player: Player): void => {
    player.isWatching = false;
  },
});

export const playerLifeMachine = setup({ types: {} as MachineTypes<Player, PlayerEvents>, actions: { revive } }).createMachine({
  id: 'life',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'players.ump:32' },
  initial: 'Alive',
  states: {
    Alive: {
      meta: { source: 'players.ump:33' },
      on: {
        voteOut: { target: 'Dead.VotedOut', meta: { source: 'players.ump:34' } },
        kill: { target: 'Dead.Killed', meta: { source: 'players.ump:35' } },
        walkOut: { target: 'Dead.Gone', meta: { source: 'players.ump:36' } },
      },
    },
    Dead: {
      meta: { source: 'players.ump:38' },
      on: {
        revive: { target: 'Alive', actions: 'revive', meta: { source: 'players.ump:39' } },
      },
      initial: 'VotedOut',
      states: {
        VotedOut: { meta: { source: 'players.ump:40' } },
        Killed: { meta: { source: 'players.ump:41' } },
        Gone: { meta: { source: 'players.ump:42' } },
      },
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9tYWZpYS9wbGF5ZXJzLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7OztBQXNDQTs7OztBQVBBIn0=
