// Transactions and creation, on any library's league.
//
// `makeLeague(teams, players)` makes that many of each, and puts player n in team n % teams. It gives:
// - `listen(onPatches)`, which is then told how many patches each change gave;
// - `transfer(player, team, score)`, by index: one transaction, which says whether it was kept;
// - `scores()`, and `rosters()`, which has the indexes of each team's players.
//
// Every league finds an object by its index in a plain array, so that finding costs all the same.

import { digestOf, seeded } from '../chance.js';

const CHECKED = 5000;

function stateOf(league) {
  return { scores: digestOf(league.scores()), rosters: digestOf(league.rosters().map(digestOf)) };
}

export function transactions(makeLeague, { objects, teams = objects / 10 }) {
  const players = objects - teams;
  const league = makeLeague(teams, players);
  const draw = seeded();
  let patches = 0;
  league.listen((count) => (patches += count));
  return {
    /** One in ten breaks the invariant, after its relink, and must leave no trace. */
    result() {
      let kept = 0;
      for (let index = 0; index < CHECKED; index++) {
        if (league.transfer(draw(players), draw(teams), draw(1000) - 100)) kept++;
      }
      if (patches < 2 * kept) throw new Error(`${kept} transactions gave ${patches} patches`);
      return { kept, ...stateOf(league) };
    },
    run(count) {
      for (let index = 0; index < count; index++) {
        if (!league.transfer(draw(players), draw(teams), draw(1000))) throw new Error('Refused');
      }
    },
  };
}

export function creation(makeLeague, { objects }) {
  const make = () => makeLeague(objects / 10, objects - objects / 10);
  return { result: () => stateOf(make()), once: make, isWeighed: true };
}
