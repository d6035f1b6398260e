// What `ruleloom verify` explores: games of five, and a room whose players come and go.

import type { Scenario } from 'ruleloom/verify';
import type * as Mafia from '../../generated/mafia/index.js';

type TownScenario = Scenario<typeof Mafia, Mafia.Town>;

/** The dead may choose to see everything, and once the game is over everyone does. */
function isInTheDark(viewer: Mafia.Player): boolean {
  return !viewer.isWatching && viewer.room.phase !== 'Over';
}

const rules = {
  always: {
    'the dead have no vote, until the verdict is in': (town) =>
      !town.$isIn('phase', 'Vote') || town.dead.every(({ vote }) => vote === null),
    'no game goes on without a mafioso': (town) =>
      !town.$isIn('phase', 'Debate') || town.living.some(({ role }) => role === 'Mafioso'),
  },
  secrets: {
    'a role': {
      of: 'Player',
      member: 'role',
      keptFrom: (viewer: Mafia.Player, player) =>
        isInTheDark(viewer) &&
        viewer !== player &&
        !player.$isIn('life', 'VotedOut') &&
        !(viewer.role === 'Mafioso' && player.role === 'Mafioso'),
      // Roles decide whose choice counts at night.
      mayDecide: (town) => town.$isIn('phase', 'Night'),
    },
    'a finding': {
      of: 'Finding',
      keptFrom: (viewer: Mafia.Player, finding) =>
        isInTheDark(viewer) && viewer !== finding.detective,
    },
    'a choice at night': {
      of: 'Player',
      member: 'choice',
      keptFrom: (viewer: Mafia.Player, player) =>
        isInTheDark(viewer) && viewer !== player && viewer.role !== 'Mafioso',
    },
  },
} satisfies TownScenario;

export const game = {
  ...rules,
  setUp(world, { Town }) {
    const town = world.create(Town);
    for (const name of ['Ann', 'Bob', 'Cy', 'Dee', 'Eve']) town.join(name);
    for (const player of town.players) {
      world.as(player, () => {
        town.playAs(`Old ${player.name}`, 'Baker', '');
        town.takeSeat(0);
        town.ready();
      });
    }
    town.startNow();
    return town;
  },
  events: { 'Town.rematch': false, 'Town.reopen': false },
  reachable: {
    'the citizens win': ({ ending }) => ending === 'CitizensWin',
    'the mafia wins': ({ ending }) => ending === 'MafiaWins',
    'a deserted game is abandoned': ({ ending }) => ending === 'Abandoned',
  },
  steps: 30_000,
} satisfies TownScenario;

export const room = {
  ...rules,
  leaving: true,
  events: {
    'Town.setTimers': [{ debate: 60, vote: 20, night: 20, announcement: 5 }],
    'Town.setRoles': [{ mafiosi: null }],
    'Town.playAs': ['Al', 'Bea', 'Cal', 'Dot'].map((name) => ({
      name,
      occupation: 'Baker',
      description: '',
    })),
  },
  reachable: { 'a game begins': (town) => town.$isIn('phase', 'Playing') },
  steps: 20_000,
} satisfies TownScenario;
