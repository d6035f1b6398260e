// Faults planted in the games, each sought by the game's own scenario.

import { test } from 'vitest';
import { expectToFind, expectToPass } from './planted.js';

const town = (world, { Town }) => world.all(Town)[0];

/** Whether some player's view holds the role of one who is alive, and no ally. */
function showsARole(world, { Player, restoreWorld }) {
  return world.all(Player).some((viewer) => {
    const view = restoreWorld(world.viewFor(viewer));
    const others = view.all(Player).filter((one) => one !== view.sender && one.isAlive);
    return !viewer.isWatching && viewer.role !== 'Mafioso' && others.some(({ role }) => role);
  });
}

const ROLE =
  'visible [$viewer == this || isAllyOf($viewer) || life == VotedOut || $viewer.seesAll]';

test.each([
  {
    name: 'a lobby that can never start',
    model: 'quoridor',
    scenario: 'room',
    edits: [['room.ump', 'minPlayers = { 2 }', 'minPlayers = { 3 }']],
    kind: 'dead-end',
    message: /^No end can be reached any more, though moves are still possible: .* Lobby\.Waiting/,
    shows: (world, { QuoridorRoom }) => !world.all(QuoridorRoom)[0].hasEnough,
    longest: 2,
    with: { leaving: false },
  },
  {
    name: 'a lobby too rich to search, that can never start',
    model: 'mafia',
    scenario: 'room',
    edits: [['seats.ump', "player.isSeated ? null : 'Take a seat first'", "'Take a seat first'"]],
    kind: 'dead-end',
    message: /^No run that was tried comes to an end.* Lobby\.Waiting/,
    shows: (world, model) => town(world, model).$isIn('phase', 'Waiting'),
    longest: 4,
    with: { steps: 20_000 },
  },
  {
    name: 'a vote that waits for the dead',
    model: 'mafia',
    scenario: 'game',
    edits: [
      ['day.ump', 'after(voteSeconds) -> Verdict;', ''],
      [
        'day.ump',
        'living.every((player) => player.vote != null)',
        'players.every((player) => player.vote != null)',
      ],
    ],
    kind: 'dead-end',
    message: /^No end can be reached any more, though moves are still possible: .*Day\.Vote/,
    source: /^day\.ump:/,
    shows: (world, model) =>
      town(world, model).dead.length > 0 && town(world, model).$timers.length === 0,
    longest: 22,
    with: { steps: 80_000, secrets: {} },
  },
  {
    name: 'a missing win in checkers',
    model: 'checkers',
    scenario: 'game',
    edits: [['game.ump', 'when(side.every((piece) => piece.isStuck))', 'when(side.length == 0)']],
    kind: 'always',
    message: /a game that goes on has a move/,
    shows: (world, { Game }) =>
      world.all(Game).every((game) => !game.ending && game.movable.length === 0),
    longest: 200,
  },
  {
    name: 'a missing win in Quoridor',
    model: 'quoridor',
    scenario: 'game',
    edits: [['game.ump', ': player.pawn?.hasArrived', ': false']],
    kind: 'reachable',
    message: /a pawn arrives/,
    with: { steps: 3000 },
  },
  {
    name: 'a role with no `visible`',
    model: 'mafia',
    scenario: 'game',
    edits: [['players.ump', ROLE, '']],
    kind: 'leak',
    message: /"a role" leaks: Ann sees the role of Bob/,
    source: /^players\.ump:/,
    shows: showsARole,
    longest: 0,
    with: { steps: 500 },
  },
  {
    name: 'a role that the dead can see',
    model: 'mafia',
    scenario: 'game',
    edits: [
      ['players.ump', '|| life == VotedOut ||', '|| life == VotedOut || !$viewer.isAlive ||'],
    ],
    kind: 'leak',
    message: /"a role" leaks: \w+ sees the role/,
    shows: showsARole,
    longest: 8,
  },
  {
    name: 'a role that the options give away',
    model: 'mafia',
    scenario: 'game',
    edits: [['night.ump', '!target.isAllyOf($sender)', 'target.role != Mafioso']],
    kind: 'leak',
    message: /could tell if the role of \w+ and \w+ were swapped.*(options|answers)/,
    shows: (world, model) => town(world, model).$isIn('phase', 'Mafia'),
    longest: 7,
  },
  {
    name: 'a role that a step gives away',
    model: 'mafia',
    scenario: 'game',
    edits: [
      [
        'day.ump',
        '/ { $sender.isDone = true; }',
        '/ { $sender.isDone = $sender.role != Mafioso; }',
      ],
    ],
    kind: 'leak',
    message: /could tell if the role of .* In the last update/,
    shows: (world, model) => town(world, model).$isIn('phase', 'Debate'),
    longest: 3,
  },
  {
    name: 'a toss that never ends',
    model: 'duell',
    scenario: 'room',
    edits: [
      ['round.ump', 'while (southThrows.at(-1) == northThrows.at(-1))', 'while (turn == South)'],
      [
        'round.ump',
        'southThrows = [...southThrows, $world.random.int(1, 6)];\n      northThrows = [...northThrows, $world.random.int(1, 6)];',
        '',
      ],
    ],
    kind: 'endless-loop',
    message: /round\.ump:\d+/,
    throws: /was stopped/,
    longest: 4,
    with: { steps: 3000 },
  },
])('finds $name', expectToFind);

test.each([
  ['checkers', 'game'],
  ['duell', 'room'],
  ['library', 'default'],
  ['mafia', 'game'],
  ['mafia', 'room'],
  ['quoridor', 'game'],
  ['quoridor', 'room'],
  ['workers', 'default'],
])('finds nothing in a copy of %s with nothing planted, by its %s scenario', expectToPass);
