// The league in mobx-keystone. Links are indexes, which are cheaper than its references.

import { applyPatches, Model, model, onPatches, prop, runUnprotected } from 'mobx-keystone';

const Team = model('Team')(class extends Model({ name: prop(), players: prop() }) {});
const Player = model('Player')(
  class extends Model({ name: prop(), score: prop(0), team: prop() }) {},
);
const League = model('League')(class extends Model({ teams: prop(), players: prop() }) {});

export function makeLeague(teamCount, playerCount) {
  const rosters = Array.from({ length: teamCount }, () => []);
  for (let n = 0; n < playerCount; n++) rosters[n % teamCount].push(n);
  const teams = rosters.map((players, n) => new Team({ name: `${n}`, players }));
  const players = Array.from(
    { length: playerCount },
    (_, n) => new Player({ name: `${n}`, team: n % teamCount }),
  );
  const league = new League({ teams, players });
  let inverses = [];
  return {
    listen: (listener) =>
      onPatches(league, (patches, inverse) => {
        inverses.push(inverse);
        listener(patches.length);
      }),
    transfer: (playerIndex, teamIndex, score) =>
      runUnprotected(() => {
        const player = players[playerIndex];
        inverses = [];
        player.score = score;
        if (player.team !== teamIndex) {
          const roster = teams[player.team].players;
          roster.splice(roster.indexOf(playerIndex), 1);
          player.team = teamIndex;
          teams[teamIndex].players.push(playerIndex);
        }
        if (player.score >= 0) return true;
        applyPatches(league, [...inverses], true);
        return false;
      }),
    scores: () => league.players.map((player) => player.score),
    rosters: () => league.teams.map((team) => [...team.players]),
  };
}
