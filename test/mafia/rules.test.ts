import { describe, expect, test } from 'vitest';
import { refusalOf } from '../support/models.js';
import { dealt, phaseOf, SEVEN } from './town.js';

const FOUR = { max: 'Mafioso', dee: 'Detective', bo: 'Bodyguard', ann: 'Citizen' };

const namesOf = (players) => players.map(({ name }) => name).sort();
const latest = ({ announcements }) => announcements.at(-1);

function at(phase, roles = SEVEN, options = {}) {
  const game = dealt(roles, options);
  game.until(phase);
  return game;
}

/** Each phase that follows, with its day and its length in seconds. */
function timetable({ world, town, next }, count) {
  return Array.from({ length: count }, () => {
    const [phase, { day }, start] = [phaseOf(town), town, world.now];
    next();
    return `${day} ${phase} ${(world.now - start) / 1000}`;
  }).join(', ');
}

describe('the phases', () => {
  test('day comes first, and each has its usual length', () => {
    expect(timetable(dealt(), 9)).toBe(
      '0 Reveal 15, 1 Debate 120, 1 Vote 30, 1 Verdict 15, ' +
        '1 Bodyguard 30, 1 Detective 30, 1 Mafia 30, 1 Dawn 15, 2 Debate 120',
    );
  });

  test('the settings give the lengths, and a role that is not dealt has no turn', () => {
    const timers = { debateSeconds: 9, voteSeconds: 8, nightSeconds: 7, announcementSeconds: 6 };
    const settings = { ...timers, hasDetective: false, hasBodyguard: false };
    const game = dealt({ ...FOUR, dee: 'Citizen', bo: 'Citizen' }, { settings });
    expect(timetable(game, 6)).toBe(
      '0 Reveal 6, 1 Debate 9, 1 Vote 8, 1 Verdict 6, 1 Mafia 7, 1 Dawn 6',
    );
  });

  test('the reveal and the debate end once all the living move on, and nothing else does', () => {
    const { town, as, reason, ann } = dealt();
    for (const [phase, event] of Object.entries({ Reveal: 'acceptRole', Debate: 'callVote' })) {
      for (const player of town.living) {
        expect(phaseOf(town)).toBe(phase);
        as(player, event);
      }
    }
    expect(reason(ann, 'callVote')).toBe('There is no debate now');
  });

  test('a tap that arrives after its phase does not count in the next', () => {
    const { reason, until, ann, dee, max } = at('Debate');
    expect(reason(ann, 'acceptRole')).toBe('No role is being dealt');
    const late = 'That turn was over before your choice arrived';
    until('Detective');
    expect(reason(dee, 'point', ann, 'Bodyguard')).toBe(late);
    until('Mafia');
    expect(reason(max, 'point', ann, 'Detective')).toBe(late);
    expect(reason(max, 'point', ann, 'Mafioso')).toBeNull();
  });

  test('a move at the wrong time is refused with a reason', () => {
    const { reason, until, ann, max } = at('Debate');
    expect(reason(ann, 'vote', max)).toBe('It is not time to vote');
    expect(reason(ann, 'point', max)).toBe('It is not night');
    expect(reason(ann, 'takeSeat', 0)).toBe('Seats are taken in the lobby');
    until('Dawn');
    expect(reason(ann, 'point', max)).toBe('The night is over');
  });

  test('code outside the model cannot change the game', () => {
    const { town, ann } = dealt();
    expect(refusalOf(() => (ann.role = 'Mafioso')).message).toBe('Only playing changes the game');
    expect(refusalOf(() => (town.day = 5)).kind).toBe('editable');
  });
});

describe('the vote', () => {
  test('a sole leader is eliminated, and the votes stand until nightfall', () => {
    const { town, as, next, ann, cy, max } = at('Vote');
    as(ann, 'vote', max);
    as(cy, 'vote', max);
    as(max, 'vote', ann);
    next();
    expect(latest(town)).toMatchObject({ day: 1, news: 'Eliminated' });
    expect([latest(town).player.name, max.life]).toEqual(['max', { Dead: 'VotedOut' }]);
    expect(namesOf(max.voters)).toEqual(['ann', 'cy']);
    next();
    expect(max.voters).toEqual([]);
  });

  test('a vote can be changed or taken back, and a tie eliminates nobody', () => {
    const { town, as, next, ann, cy, eve, max } = at('Vote');
    for (const voter of [ann, cy, eve]) as(voter, 'vote', max);
    as(cy, 'vote', ann);
    as(eve, 'retract');
    next();
    expect([latest(town).news, town.dead]).toEqual(['TiedVote', []]);
  });

  test('it ends early once all the living have voted', () => {
    const { town, as, ann, max } = at('Vote');
    for (const player of town.living) {
      expect(phaseOf(town)).toBe('Vote');
      as(player, 'vote', player === max ? ann : max);
    }
    expect(phaseOf(town)).toBe('Verdict');
  });

  test('the dead neither act nor vote, and cannot be chosen', () => {
    const { world, town, as, until, reason, ann, max } = at('Vote');
    expect(reason(ann, 'vote', ann)).toBe('You cannot vote for yourself');
    as(ann, 'vote', max);
    until('Mafia');
    expect(reason(max, 'point', ann)).toBe('The dead do not act');
    expect(reason(ann, 'point', max)).toBe('That player is out of the game');
    until('Vote');
    expect(reason(max, 'vote', ann)).toBe('The dead do not vote');
    expect(reason(ann, 'vote', max)).toBe('That player is out of the game');
    const options = world.options(town, { by: max }).map(({ event }) => event);
    expect(options.filter((event) => !['leave', 'presence'].includes(event))).toEqual(['watch']);
  });
});

describe('the night', () => {
  test("the mafia's victim dies at dawn, and the others' pointing counts for nothing", () => {
    const { town, as, next, ann, cy, eve, max } = at('Mafia');
    as(max, 'point', cy);
    as(max, 'point', ann);
    for (const player of [ann, eve]) as(player, 'point', cy);
    next();
    expect([latest(town).news, latest(town).player.name]).toEqual(['Murdered', 'ann']);
    expect([namesOf(town.dead), ann.life]).toEqual([['ann'], { Dead: 'Killed' }]);
  });

  test.each(['ann', 'bo'])('%s survives when protected, but for that night only', (name) => {
    const { town, as, until, bo, max, [name]: ward } = at('Bodyguard');
    as(bo, 'point', ward);
    for (const news of ['QuietNight', 'Murdered']) {
      until('Mafia');
      as(max, 'point', ward);
      until('Dawn');
      expect([latest(town).news, ward.isAlive]).toEqual([news, news === 'QuietNight']);
    }
  });

  test('a choice counts only in the turn of its role', () => {
    const { town, as, until, ann, dee, max } = at('Bodyguard');
    as(max, 'point', ann);
    as(dee, 'point', max);
    until('Dawn');
    expect([latest(town).news, dee.findings]).toEqual(['QuietNight', []]);
  });

  test('the detective learns one role a night', () => {
    const { as, next, bo, dee, max } = at('Detective');
    as(dee, 'point', max);
    as(dee, 'point', bo);
    expect(dee.findings).toEqual([]);
    next();
    const found = dee.findings.map(({ night, suspect, role }) => [night, suspect.name, role]);
    expect(found).toEqual([[1, 'bo', 'Bodyguard']]);
  });

  test('the mafia spare their own', () => {
    const { reason, max, mia } = at('Mafia');
    expect(reason(max, 'point', mia)).toBe('The mafia spare their own');
    expect(reason(max, 'point', max)).toBe('You cannot choose yourself now');
  });

  test('chance settles a tie among the mafiosi', () => {
    const victims = [1, 2, 3, 4, 5, 6].map((seed) => {
      const { town, as, next, ann, cy, max, mia } = at('Mafia', SEVEN, { seed });
      as(max, 'point', ann);
      as(mia, 'point', cy);
      next();
      return namesOf(town.dead).join();
    });
    expect(new Set(victims)).toEqual(new Set(['ann', 'cy']));
  });

  test('a turn runs its full time, whether its role has chosen or is dead', () => {
    const game = at('Vote');
    game.as(game.ann, 'vote', game.dee);
    game.until('Bodyguard');
    for (const player of game.town.living) game.as(player, 'point', game.bo);
    expect(timetable(game, 3)).toBe('1 Bodyguard 30, 1 Detective 30, 1 Mafia 30');
  });
});

describe('the end', () => {
  test('the citizens win when no mafioso lives, once the verdict has been heard', () => {
    const { town, as, next, ann, max } = at('Vote', FOUR);
    as(ann, 'vote', max);
    next();
    expect([phaseOf(town), town.winners]).toEqual(['Verdict', []]);
    next();
    expect([town.phase, town.ending]).toEqual(['Over', 'CitizensWin']);
    expect(namesOf(town.winners)).toEqual(['ann', 'bo', 'dee']);
  });

  test('the mafia win once they equal the others, and their dead win too', () => {
    const { town, as, until, ann, bo, cy, dee, eve, max, mia } = dealt();
    for (const [outcast, victim] of [
      [mia, ann],
      [cy, eve],
    ]) {
      until('Vote');
      as(max, 'vote', outcast);
      until('Mafia');
      as(max, 'point', victim);
    }
    until('Mafia');
    as(max, 'point', dee);
    until('Over');
    expect([town.ending, town.day, namesOf(town.winners)]).toEqual([
      'MafiaWins',
      3,
      ['max', 'mia'],
    ]);
    expect(bo.isAlive).toBe(true);
  });

  test('another round keeps the characters and seats, and nothing of the game', () => {
    const { world, town, as, until, ann, bo, dee, max } = at('Detective', FOUR);
    as(dee, 'point', max);
    until('Mafia');
    as(max, 'point', ann);
    until('Debate');
    as(ann, 'watch');
    until('Vote');
    as(bo, 'vote', max);
    until('Over');
    for (const player of town.players) as(player, 'rematch');
    const fresh = dealt(FOUR);
    const entitiesOf = ({ entities }) => entities.map((one) => ({ ...one.values, role: null }));
    until('Reveal');
    expect(entitiesOf(world.snapshot())).toEqual(entitiesOf(fresh.world.snapshot()));
  });
});

describe('absent and departed players', () => {
  test('a sleeping phone keeps its role and its vote, and holds nobody up', () => {
    const { town, as, until, ann, max } = dealt();
    town.presence(max, false);
    until('Vote');
    for (const player of town.living) if (player !== max) as(player, 'vote', max);
    expect(phaseOf(town)).toBe('Vote');
    town.presence(max, true);
    as(max, 'vote', ann);
    expect([phaseOf(town), max.role]).toEqual(['Verdict', 'Mafioso']);
  });

  test('a leaver is out, and votes by and for them lapse', () => {
    const { town, as, next, ann, cy, eve } = at('Vote');
    as(ann, 'vote', cy);
    as(eve, 'vote', ann);
    town.leave(ann);
    expect([latest(town).news, ann.life]).toEqual(['Departed', { Dead: 'Gone' }]);
    next();
    expect(latest(town).news).toBe('NoVotes');
  });

  test('leaving can decide the game, and a leaver does not win', () => {
    const { town, ann, max } = at('Mafia', FOUR);
    town.leave(ann);
    town.leave(max);
    expect([town.phase, namesOf(town.winners)]).toEqual(['Over', ['bo', 'dee']]);
  });

  test('leaving cannot undo a win', () => {
    const { town, as, until, ann, bo, max } = at('Vote', FOUR);
    as(max, 'vote', ann);
    until('Mafia');
    as(max, 'point', bo);
    until('Dawn');
    town.leave(max);
    until('Over');
    expect(town.ending).toBe('MafiaWins');
  });

  test('a game that nobody plays is called off after three days', () => {
    const { town } = at('Over');
    expect([town.ending, town.day, town.winners, town.$timers]).toEqual(['Abandoned', 3, [], []]);
  });
});
