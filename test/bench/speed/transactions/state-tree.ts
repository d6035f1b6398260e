// The league in MobX-State-Tree. Links are indexes, which are cheaper than its references.

import { applyPatch, onPatch, types } from 'mobx-state-tree';

const Team = types.model({ name: types.string, players: types.array(types.integer) });
const Player = types.model({ name: types.string, score: 0, team: types.integer });
const League = types
  .model({ teams: types.array(Team), players: types.array(Player) })
  .actions((league) => {
    const [teams, players] = [[...league.teams], [...league.players]];
    return {
      /** Says whether the invariant holds afterwards. */
      transfer(playerIndex, teamIndex, score) {
        const player = players[playerIndex];
        player.score = score;
        if (player.team !== teamIndex) {
          teams[player.team].players.remove(playerIndex);
          player.team = teamIndex;
          teams[teamIndex].players.push(playerIndex);
        }
        return player.score >= 0;
      },
    };
  });

export function makeLeague(teamCount, playerCount) {
  const teams = Array.from({ length: teamCount }, (_, n) => ({ name: `${n}`, players: [] }));
  const players = Array.from({ length: playerCount }, (_, n) => {
    teams[n % teamCount].players.push(n);
    return { name: `${n}`, team: n % teamCount };
  });
  const league = League.create({ teams, players });
  let inverses = [];
  return {
    listen: (listener) =>
      onPatch(league, (_patch, inverse) => {
        inverses.push(inverse);
        listener(1);
      }),
    transfer(playerIndex, teamIndex, score) {
      inverses = [];
      if (league.transfer(playerIndex, teamIndex, score)) return true;
      applyPatch(league, inverses.toReversed());
      return false;
    },
    scores: () => league.players.map((player) => player.score),
    rosters: () => league.teams.map((team) => [...team.players]),
  };
}
