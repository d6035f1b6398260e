// Seeded games, each followed move by move by the referee, and then put to the leak test.

import { expect } from 'vitest';
import { playParty } from './party.js';
import { Referee } from './referee.js';
import { phaseOf, rolesIn } from './town.js';
import { leakIn } from './twin.js';

const namesOf = (players) => players.map(({ name }) => name).sort();

/** Most games have the usual roles. */
function settingsFor(seed, size) {
  return {
    hasDetective: seed % 11 !== 1,
    hasBodyguard: seed % 13 !== 2,
    mafiaCount: seed % 7 === 3 ? Math.ceil(size / 3) - 1 : null,
  };
}

function plain({ news, player, attacked }) {
  const isDawn = news === 'Murdered' || news === 'QuietNight';
  return { news, isDawn, player: player?.name, attacked: attacked?.name };
}

/** Plays a game of 4 to 20 players, and throws where the model and the referee disagree. */
export function judgedGame(seed) {
  const size = 4 + (seed % 17);
  const game = { seed, steps: [] };
  let referee;
  let phase;
  let told = 0;
  const listen = (line, { world, town }) => {
    const [before, now] = [phase, (phase = phaseOf(town))];
    if (referee) {
      const announced = town.announcements.slice(told).map(plain);
      told += announced.length;
      game.steps.push({ line, endsPhase: now !== before, announced });
      referee.hear(line);
      const [actual, expected] = [
        `${now}: ${namesOf(town.living)}`,
        `${referee.phase}: ${[...referee.living].sort()}`,
      ];
      if (actual !== expected) expect(actual, `seed ${seed}`).toBe(expected);
    } else if (now === 'Reveal') {
      Object.assign(game, { roles: rolesIn(town), snapshot: world.snapshot(), start: world.now });
      referee = new Referee(game.roles, () => town.announcements.at(-1).attacked.name);
    }
  };
  const { town } = playParty(seed, size, { settings: settingsFor(seed, size), listen });
  expect([town.ending, namesOf(town.winners)], `seed ${seed}`).toEqual([
    referee.ending,
    referee.winners.sort(),
  ]);
  const findings = town.players.flatMap((player) => player.findings);
  return { ...game, ending: town.ending, findings: findings.map(({ suspect }) => suspect.name) };
}

/** Checks the games with these seeds, and counts what happened in them. */
export function checkGames(seeds, { triesMoves }) {
  const counts = {};
  for (const seed of seeds) {
    const game = judgedGame(seed);
    const { leak, isRecast } = leakIn(game, { moves: triesMoves(seed) });
    expect(leak, `seed ${seed}`).toBeNull();
    const happenings = game.steps.flatMap(({ line, announced }) => [
      line.event === 'presence' ? (line.args[1] ? 'reconnect' : 'disconnect') : line.event,
      ...announced.map(({ news, attacked }) =>
        news === 'QuietNight' && attacked ? 'Saved' : news,
      ),
    ]);
    for (const what of new Set([game.ending, isRecast && 'recast', ...happenings])) {
      if (what) counts[what] = (counts[what] ?? 0) + 1;
    }
  }
  return counts;
}

/** Half of the thousand. Every 40th game also compares the answers to all the moves one could try. */
export function checkFiveHundred(first) {
  const seeds = Array.from({ length: 500 }, (_, index) => first + index);
  const counts = checkGames(seeds, { triesMoves: (seed) => seed % 40 === 1 });
  const common = [
    'CitizensWin',
    'MafiaWins',
    'TiedVote',
    'Saved',
    'Departed',
    'reconnect',
    'watch',
  ];
  for (const what of common) expect(counts[what], what).toBeGreaterThan(40);
  expect(counts.recast).toBeGreaterThan(350);
  return counts;
}
