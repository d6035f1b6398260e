// Sound models that a search could wrong, by merging positions or by leaving out moves.

import { formatReport, verify } from 'ruleloom/verify';
import { describe, expect, test } from 'vitest';
import { importRun } from '../../runtime/probe/run-import.js';
import { engineOf } from '../../runtime/world.js';
import { build } from '../support/models.js';

// One model, since building each is slow. A search makes only the classes that it needs.
const model = await build(
  `class Lock { Integer[] keys;
    s { Shut {
      press(Integer key in [1, 2, 3, 4, 5].filter((one) => !keys.includes(one))) / { addKey(key); };
      open [keys.join('') == '35142'] -> Open;
      stop [keys.length == 5] -> Over;
    } end Open {} end Over {} } }
  class Bag { Integer[] keys;
    s { Filling {
      put(Integer key in [1, 2, 3, 4, 5].filter((one) => !keys.includes(one))) / { addKey(key); };
      when(keys.length == 5) -> Full;
    } end Full {} } }
  class Ticket { autounique number; }
  class Raffle { 0..1 -- 0..1 Ticket ticket;
    s { On {
      draw [ticket == null] / { $world.create(Ticket, { raffle: this }); };
      toss [ticket != null] / { ticket!.delete(); };
      win [ticket?.number == 3] -> Won;
    } end Won {} } }
  class Exam { Instant start = $world.now;
    s { On { after(60) -> Over; hand [$world.now - start > 10000] -> Late; } end Late {} end Over {} } }
  class Cask { Instant start = $world.now;
    s { Young { tap [$world.now - start > 10000] -> Drunk; } end Drunk {} } }
  class Race {
    hare { Running { after(10) -> Home; } end Home {} }
    dog { Idle { loose [hare == Running] -> Off; } Off { after(5) -> First; when(hare == Home) -> Second; } First {} Second {} } }
  class Door {
    s { Shut { open -> Open; nudge -> Ajar; } Open { close -> Shut; after(5) / { close(); }; } Ajar { close -> Shut; } } }
  class Grid {
    Integer marks = 0;
    List<Integer> line = { Array.from({ length: 20 }, (_, index) => index) }
    s { On { pick(Integer x in line, Integer y in line) [x == y] -> Over; pick(Integer x in line, Integer y in line) -> Over; } end Over {} } }`,
  { typeCheck: false },
);

function search(root, scenario) {
  return verify(model, { root, steps: 400, ...scenario });
}

function expectSound(root, state, scenario) {
  const reachable = { it: (one) => [one.s, one.dog].includes(state) };
  const report = search(root, { reachable, ...scenario });
  const withRuns = report.notes.filter(({ run }) => run);
  expect([...report.faults, ...withRuns], formatReport(report)).toEqual([]);
  return report;
}

describe('order', () => {
  test('that matters in one case of 120 is found', () => {
    const report = expectSound('Lock', 'Open', { steps: 5000 });
    expect(report).toMatchObject({ complete: true, positions: 326 + 121, randomRuns: 0 });
  });

  test('that makes no difference is assumed only until every one has been tried', () => {
    const reachable = { never: ({ keys }) => keys.length > 5 };
    const [short, long] = [600, 5000].map((steps) => search('Bag', { steps, reachable }));
    expect([short.positions, long.positions]).toEqual([32, 32]);
    expect(formatReport(short)).toContain('too many to try them all');
    expect(formatReport(long)).not.toContain('order');
    expect([short.faults, long.faults]).toMatchObject([[{ certain: false }], [{ certain: true }]]);
  });

  test('the next number of an `autounique` is part of a position', () => {
    expect(expectSound('Raffle', 'Won').complete).toBe(false);
  });
});

describe('time', () => {
  test.each([
    ['a guard reads it while a timer runs', 'Exam', 'Late', /reads the time/],
    ['a guard waits for it', 'Cask', 'Drunk', /reads the time/],
    ['a move starts a timer while another runs', 'Race', 'Second', /while another runs/],
  ])('passes between timers when %s', (_, root, state, limit) => {
    expect(expectSound(root, state).limits).toEqual([expect.stringMatching(limit)]);
  });

  test('a run that waits says so, replays, and opens', () => {
    const [{ run }] = search('Exam', { always: { early: ({ s }) => s !== 'Late' } }).faults;
    expect(run.steps).toEqual([expect.stringMatching(/^Exam#1: hand, \d+ seconds later$/)]);
    const { world } = importRun(run.file, engineOf(model.createWorld()), () => {});
    world.dispose();
    expect([run.replay(), world].map((one) => one.all(model.Exam)[0].s)).toEqual(['Late', 'Late']);
  });
});

test('an event that the model sends in one state is still sent from outside in another', () => {
  const report = expectSound('Door', 'Ajar', { isOver: ({ s }) => s === 'Shut' });
  expect(report.assumptions).toContainEqual(expect.stringContaining('Door.close'));
});

test('a move that two transitions allow is tried once', () => {
  expect(search('Grid', { steps: 1000 })).toMatchObject({ complete: true, steps: 400 });
});

describe('a slip in a scenario', () => {
  const viewers = (grid) => [grid];
  const secrets = { it: { of: 'Grid', member: 'marks', keptFrom: (viewer) => viewer.no.such } };

  test.each([
    [{ always: { late: async () => false } }, /"late" cannot be async/],
    [{ always: { rude: (grid) => (grid.marks = 1) } }, /"rude" changed the world/],
    [{ viewers, secrets }, /keptFrom of "it" throws: .*'such'/],
    [{ ignore: ['deadend'] }, /ignore must be a list of kinds of finding: dead-end, /],
  ])('is refused: %j', (scenario, message) => {
    expect(() => search('Grid', scenario)).toThrow(message);
  });

  test('that makes a `reachable` throw is told', () => {
    const { faults } = search('Grid', { reachable: { it: (grid) => grid.no.such } });
    expect(faults[0].message).toMatch(/Asking it threw: .*'such'/);
  });
});
