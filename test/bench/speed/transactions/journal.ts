// The league as plain objects with an undo journal: no types, no reactivity, one invariant.

/** As many steps as a world can undo. */
const HISTORY = 1000;

export function makeLeague(teamCount, playerCount) {
  const teams = Array.from({ length: teamCount }, (_, n) => ({ name: `${n}`, players: [] }));
  const players = Array.from({ length: playerCount }, (_, n) => {
    const player = { name: `${n}`, score: 0, team: teams[n % teamCount] };
    player.team.players.push(player);
    return player;
  });
  const history = [];
  let steps = 0;
  let entries = [];
  let listener = () => {};

  function set(object, key, to) {
    entries.push({ kind: 'set', object, key, from: object[key], to });
    object[key] = to;
  }

  function add(list, item) {
    entries.push({ kind: 'add', list, item, index: list.length });
    list.push(item);
  }

  function remove(list, item) {
    const index = list.indexOf(item);
    entries.push({ kind: 'remove', list, item, index });
    list.splice(index, 1);
  }

  function undo(entry) {
    if (entry.kind === 'set') entry.object[entry.key] = entry.from;
    else if (entry.kind === 'add') entry.list.pop();
    else entry.list.splice(entry.index, 0, entry.item);
  }

  return {
    listen: (onPatches) => (listener = onPatches),
    transfer(playerIndex, teamIndex, score) {
      const player = players[playerIndex];
      const team = teams[teamIndex];
      entries = [];
      set(player, 'score', score);
      if (player.team !== team) {
        remove(player.team.players, player);
        set(player, 'team', team);
        add(team.players, player);
      }
      if (player.score < 0) {
        entries.reverse().forEach(undo);
        return false;
      }
      history[steps++ % HISTORY] = entries;
      listener(entries.length);
      return true;
    },
    scores: () => players.map((player) => player.score),
    rosters: () => teams.map((team) => team.players.map((player) => Number(player.name))),
  };
}
