import { findLeak } from 'ruleloom/runtime';
import { describe, expect, test } from 'vitest';
import { restoreWorld, Town } from '../../generated/mafia/index.js';
import { leakOfEnding } from './endings.js';
import { dealt, gather, playerNamed, rolesIn, SEVEN } from './town.js';

function seenBy(viewer) {
  return restoreWorld(viewer.$world.viewFor(viewer)).all(Town)[0];
}

/** The players who can read something of the town in their view. */
function whoKnows({ town }, read) {
  const knowing = town.players.filter((viewer) => read(seenBy(viewer)) !== undefined);
  return knowing.map(({ name }) => name).join(' ');
}

const roleOf = (name) => (town) => playerNamed(town, name).role;
const choiceOf = (name) => (town) => playerNamed(town, name).choice;
const finding = (town) => playerNamed(town, 'dee').findings[0];
const ALL = Object.keys(SEVEN).join(' ');

/** Cy is voted out. Then Bo protects Eve, Dee investigates Max, and Max points at Ann. */
function firstNight(options) {
  const game = dealt(SEVEN, options);
  const { as, until, ann, bo, cy, dee, eve, max } = game;
  for (const [phase, ...move] of [
    ['Vote', ann, 'vote', cy],
    ['Bodyguard', bo, 'point', eve],
    ['Detective', dee, 'point', max],
    ['Mafia', max, 'point', ann],
  ]) {
    until(phase);
    as(...move);
  }
  return game;
}

describe('who may know', () => {
  test('a role: its player, and the mafiosi of each other', () => {
    const game = dealt();
    const knowing = ['ann', 'dee', 'max'].map((name) => whoKnows(game, roleOf(name)));
    expect(knowing).toEqual(['ann', 'dee', 'max mia']);
  });

  test('the role of one voted out: all; of a victim or a leaver: nobody else', () => {
    const game = firstNight();
    game.next();
    game.town.leave(game.eve);
    const knowing = ['cy', 'ann', 'eve'].map((name) => whoKnows(game, roleOf(name)));
    expect(knowing).toEqual([ALL, 'ann', 'eve']);
  });

  test('a vote by day: all', () => {
    const game = dealt();
    game.until('Vote');
    game.as(game.ann, 'vote', game.max);
    expect(whoKnows(game, (town) => playerNamed(town, 'ann').vote.name)).toBe(ALL);
  });

  test('a choice by night: its player, and the living mafiosi in their turn', () => {
    const game = dealt();
    game.until('Detective');
    expect(whoKnows(game, choiceOf('max'))).toBe('max');
    game.until('Mafia');
    expect(whoKnows(game, choiceOf('max'))).toBe('max mia');
    expect(whoKnows(game, choiceOf('ann'))).toBe('ann');
    game.until('Vote');
    game.as(game.ann, 'vote', game.mia);
    game.until('Mafia');
    expect(whoKnows(game, choiceOf('max'))).toBe('max');
  });

  test('a finding: the detective; the ward: the bodyguard', () => {
    const game = firstNight();
    expect(whoKnows(game, finding)).toBe('dee');
    expect(finding(seenBy(game.dee)).role).toBe('Mafioso');
    expect(whoKnows(game, (town) => town.guarded)).toBe('bo');
  });

  test('the dead learn nothing until they ask, and then everything, which all can tell', () => {
    const game = firstNight();
    const secrets = [roleOf('bo'), choiceOf('max'), finding, (town) => town.guarded];
    const knowsEach = () => secrets.map((read) => whoKnows(game, read).includes('cy'));
    expect(knowsEach()).toEqual([false, false, false, false]);
    game.as(game.cy, 'watch');
    expect(knowsEach()).toEqual([true, true, true, true]);
    expect(playerNamed(seenBy(game.ann), 'cy').isWatching).toBe(true);
    game.next();
    expect(whoKnows(game, (town) => town.announcements[1].attacked)).toBe('cy');
    expect(whoKnows(game, (town) => town.announcements[1].guarded)).toBe('cy');
  });

  test('the living cannot watch, nor anyone where the host forbids it', () => {
    const { reason, ann, cy } = firstNight({ settings: { deadMayWatch: false } });
    expect(reason(ann, 'watch')).toBe('Only the dead can watch');
    expect(reason(cy, 'watch')).toBe('In this room the dead learn no secrets');
  });

  test('the end shows everything to all', () => {
    const game = firstNight();
    game.until('Over');
    const story = seenBy(game.eve);
    expect(rolesIn(story)).toEqual(SEVEN);
    const { attacked, guarded } = story.announcements[1];
    expect([attacked.name, guarded.name, finding(story).role]).toEqual(['ann', 'eve', 'Mafioso']);
    expect(story.ending).toBe('Abandoned');
  });
});

describe('nothing else tells', () => {
  test('how the roles were dealt', () => {
    const names = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
    const play = (seed, watch) => {
      const { next, a } = gather(names, { seed });
      watch(a);
      next();
      return a.role;
    };
    const seeds = [1, 2, 3, 4, 5, 6].filter((seed) => play(seed, () => {}) === 'Citizen');
    expect(findLeak(seeds, play)).toBeNull();
  });

  test('whether a night was quiet because of the bodyguard, or who was awake in it', () => {
    const leak = findLeak([true, false], (isBusy, watch) => {
      const { as, until, ann, bo, cy, dee, max } = dealt();
      until('Verdict');
      watch(ann);
      for (const [phase, player] of Object.entries({ Bodyguard: bo, Detective: dee, Mafia: max })) {
        until(phase);
        if (isBusy) as(player, 'point', cy);
      }
      until('Dawn');
    });
    expect(leak).toBeNull();
  });

  test('that a verdict is the last, while it is being read', () => {
    expect(leakOfEnding()).toBeNull();
  });
});
