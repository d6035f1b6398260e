// The league in Ruleloom.

import { createWorld, Player, Team } from '#generated/league';

export function makeLeague(teamCount, playerCount) {
  const world = createWorld();
  const [teams, players] = [[], []];
  world.transact(() => {
    for (let n = 0; n < teamCount; n++) teams.push(world.create(Team, { name: `${n}` }));
    for (let n = 0; n < playerCount; n++) {
      players.push(world.create(Player, { name: `${n}`, team: teams[n % teamCount] }));
    }
  });
  world.clearHistory();
  return {
    world,
    listen: (onPatches) => world.subscribe((step) => onPatches(step.changes.length)),
    transfer: (player, team, score) =>
      world.transact(() => {
        players[player].score = score;
        players[player].team = teams[team];
      }).ok,
    scores: () => players.map((player) => player.score),
    rosters: () => teams.map((team) => team.players.map((player) => Number(player.name))),
  };
}
