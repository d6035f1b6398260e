// What a search finds in small models, and what it says of its own reach.

import { formatReport, ScenarioError, verify } from 'ruleloom/verify';
import { describe, expect, test } from 'vitest';
import { build } from '../support/models.js';

const load = (source) => build(source, { typeCheck: false });
const check = async (source, scenario = {}) =>
  verify(await load(source), { steps: 20_000, ...scenario });
const game = (members, playing) =>
  `class Game { ${members} status { Playing { ${playing} } end Over {} } }`;
const kindsIn = (findings) => findings.map(({ kind }) => kind);

describe('recognising positions', () => {
  test('keeps apart the orders of a list whose order decides something', async () => {
    const report = await check(
      game(
        'Integer[] pressed;',
        `press(Integer key in [1, 2, 3, 4]) [!pressed.includes(key)] / { addPressed(key); };
         when(pressed.length == 4 && pressed.join('') != '4321') -> Over;`,
      ),
    );
    expect(report).toMatchObject({ complete: true, positions: 1 + 4 + 12 + 24 + 24 });
    expect(report.faults.map(({ run }) => run.steps)).toEqual([
      [4, 3, 2, 1].map((key) => `Game#1: press(${key})`),
    ]);
  });

  test('tells apart entities that one step made alike', async () => {
    const report = await check(`
      class Lamp { Boolean isOn = false; }
      class Game { 1 <@>- * Lamp lamps;
        status {
          New { start / { for (let n = 0; n < 3; n++) $world.create(Lamp, { game: this }); } -> Lit; }
          Lit { flip(Lamp lamp) / { lamp.isOn = !lamp.isOn; }; }
        }
      }`);
    expect(report).toMatchObject({ complete: true, positions: 1 + 8, faults: [] });
  });

  test('counts timers from now, so that a cycle closes', async () => {
    const report = await check(
      `class Light { Instant since = $world.now;
      colour { Red { after(30) / { since = $world.now; } -> Green; } Green { after(20) / { since = $world.now; } -> Red; } } }`,
      { steps: 100 },
    );
    const limits = [expect.stringMatching(/reads the time/)];
    expect(report).toMatchObject({ limits, positions: 2, faults: [] });
  });
});

describe('saying how far it got', () => {
  const die = (sides) =>
    game(
      'Integer shown = 0;',
      `roll [shown == 0] / { shown = $world.random.int(1, ${sides}); }; when(shown > 0 && shown != 4) -> Over;`,
    );

  test('follows every outcome of chance, and replays the one that matters', async () => {
    const model = await load(die(6));
    const report = verify(model, { steps: 1000 });
    expect(report).toMatchObject({ complete: true, positions: 7 });
    expect(report.faults[0].run.replay().all(model.Game)[0].shown).toBe(4);
  });

  test.each([
    ['chance has too many outcomes', die(100_000), /Chance in roll/],
    ['the set-up draws', game('Integer n = $world.random.int(9);', 'stop -> Over;'), /set-up drew/],
    ['an argument is open', game('', 'say(String word) -> Over;'), /sampled, in Game.say/],
    [
      'a bound is not the whole guard',
      game('', 'say(Integer n) [n > 0 && n < 3 || n > 99] -> Over;'),
      /sampled/,
    ],
    [
      'an activity waits',
      game('', 'do { await Promise.resolve(); } -> Over;'),
      /activity at model.ump:1/,
    ],
    [
      'the steps run out',
      game('Integer n = 0;', 'add / { n++; }; stop -> Over;'),
      /half of the 400 steps/,
    ],
  ])('is not complete when %s', async (_, source, limit) => {
    const report = await check(source, { steps: 400 });
    expect(report.complete).toBe(false);
    expect(report.limits).toEqual([expect.stringMatching(limit)]);
    expect(report.steps).toBeLessThanOrEqual(400);
    expect(report.faults.filter(({ kind }) => kind.startsWith('never'))).toEqual([]);
  });

  test('an unreached state is a fault after a complete search, and else a note', async () => {
    const source = `class Game { Integer n = 0; status {
      Playing { add [n < 500] / { n++; }; skip [n < 0] -> Lost; stop -> Over; } Lost { stop -> Over; } end Over {} } }`;
    const model = await load(source);
    expect(verify(model, { steps: 20_000 }).faults.map(({ message }) => message)).toEqual([
      'Game.status: Lost is never entered',
      'Game.status: Playing, skip -> Lost is never taken',
    ]);
    const short = verify(model, { steps: 100 });
    expect([short.faults, kindsIn(short.notes)]).toEqual([[], ['never-entered', 'never-taken']]);
    expect(
      verify(model, { steps: 20_000, ignore: ['never-entered', 'never-taken'] }).faults,
    ).toEqual([]);
  });
});

test('says why a dead end is one, by a name that can be read', async () => {
  const report = await check(
    game(
      'name; Integer[] cards;',
      `deal [cards.length > 0 else "There are no cards"] -> Over;
       play(Integer card in cards) -> Over;`,
    ),
  );
  expect(formatReport(report).split('\n').slice(0, 4)).toEqual([
    expect.stringMatching(/Nothing more can happen.*: Game1 is in Playing$/),
    expect.stringMatching(/from the start\. .* setUp/),
    '  There, deal is refused: There are no cards',
    '  There, play has no sender, or no arguments',
  ]);
});

describe('failures', () => {
  test.each([
    ['a domain', 'pick(Integer n in [lucky!.valueOf()]) -> Over;', 'error', /valueOf/],
    ['a reason', 'pick [false else "${lucky!.toFixed()}"] -> Over;', 'error', /toFixed/],
    [
      'timers with no delay',
      'A { after(0) -> B; } B { after(0) -> A; } stop -> Over;',
      'endless-loop',
      /endless loop/,
    ],
  ])('finds one in %s', async (_, playing, kind, thrown) => {
    const { faults } = await check(game('Optional<Integer> lucky = null;', playing));
    expect(kindsIn(faults)).toEqual([kind]);
    expect(() => faults[0].run.replay()).toThrow(thrown);
  });

  test('shrinks a random run to the moves that matter, the same each time', async () => {
    const model = await load(
      game(
        'Integer n = 0; Integer noise = 0;',
        'add / { n++; }; hum(Integer by in [1, 10, 100]) / { noise += by; }; stop -> Over;',
      ),
    );
    const scenario = { steps: 3000, always: { small: ({ n }) => n < 20 } };
    const report = verify(model, scenario);
    expect(report.randomRuns).toBeGreaterThan(0);
    expect(report.faults[0].run.steps).toEqual(Array(20).fill('Game#1: add'));
    expect(formatReport(verify(model, scenario))).toBe(formatReport(report));
  });
});

describe('rooms', async () => {
  const model = await load(`use lib:room.ump;
    class Player { name; Boolean hasVoted = false; Boolean isGone = false; }
    class Poll { isA Room; 1 <@>- * Player players;
      phase {
        Open {
          join(String name) / { $world.create(Player, { poll: this, name }); };
          leave(Player player) / { player.delete(); };
          begin by players [players.length >= 2] -> Voting;
        }
        Voting {
          leave(Player player) / { player.isGone = true; };
          vote by players / { $sender.hasVoted = !$sender.hasVoted; };
          cheat -> Over;
          when(players.every((player) => player.hasVoted)) -> Over;
        }
        end Over {}
      }
    }`);

  test('players send only the events with a `by`, and the bound is told', () => {
    const report = verify(model, { players: 2, steps: 5000 });
    expect(report.faults).toEqual([]);
    expect(report.notes.map(({ message }) => message)).toContainEqual(
      expect.stringMatching(/cheat/),
    );
    expect(report.limits).toEqual([
      expect.stringMatching(/more than the 2/),
      expect.stringMatching(/left/),
    ]);
  });

  test('finds the vote that waits for one who has left', () => {
    const { faults } = verify(model, { players: 2, leaving: true, steps: 5000 });
    expect(faults).toMatchObject([{ kind: 'dead-end', certain: true }]);
    expect(faults[0].run.steps.at(-1)).toMatch(/leave\((Ann|Bob)\)/);
  });

  test('lists runs that between them take every transition that can be taken', () => {
    const report = verify(model, { players: 2, leaving: true, steps: 5000 });
    const runs = report.coveringRuns();
    expect(new Set(runs.flatMap(({ transitions }) => transitions)).size).toBe(6);
    const sent = new Set();
    for (const run of runs)
      run.replay((_world, index) => sent.add(/: (\w+)/.exec(run.steps[index])[1]));
    expect(sent).toEqual(new Set(['join', 'leave', 'begin', 'vote']));
  });

  test.each([
    [{ alway: {} }, /no field "alway"\. It has root, setUp/],
    [{ always: { nice: true } }, /always must be an object with a function/],
    [{ steps: -1 }, /steps must be a number above 0/],
    [{ root: 'Pole' }, /no class "Pole"\. It has Player, Poll/],
    [{ events: { 'Poll.voet': false } }, /Poll has no event "voet"/],
    [
      { secrets: { x: { of: 'Player', member: 'role', keptFrom: () => true } } },
      /no member "role"/,
    ],
    [
      { setUp: (world, { Player }) => world.create(Player, { name: 'Al' }) },
      /set-up failed: .*poll/i,
    ],
  ])('refuses the scenario %j', (scenario, message) => {
    expect(() => verify(model, scenario)).toThrow(message);
    expect(() => verify(model, scenario)).toThrow(ScenarioError);
  });
});

test.each([
  [
    'class A { s { On { go -> On; } } } class B { s { On { go -> On; } } }',
    /Several classes .*: A, B\. .*--root/,
  ],
  [
    'class A { name; [name.length == 77] s { On { go -> On; } } }',
    /No A \(model.ump:1\) can be made .*name.length/,
  ],
  [
    'class Shop { 1 <@>- * Till tills; } class Till { s { On { go -> On; } } }',
    /while there is no Till/,
  ],
])('says what to do when it has no root: %s', async (source, message) => {
  await expect(check(source)).rejects.toThrow(message);
});
