import { describe, expect, test } from 'vitest';
import { statesWithin } from '../../ui/diagram/chart/captions.js';
import { drawChart } from '../../ui/diagram/chart/draw.js';
import { drawClasses } from '../../ui/diagram/classes/draw.js';
import { associationText, outlineOf } from '../../ui/diagram/classes/outline.js';
import { line, rectangle } from '../../ui/diagram/figure/figure.js';
import { paragraph, placed } from '../../ui/diagram/figure/text.js';
import { countdown } from '../../ui/diagram/view/countdown.js';
import { Wording } from '../../ui/base/labels.js';
import { chartsOf, described, SHIPPED } from './described.js';
import { faultsIn, partsOf, textsOf } from './geometry.js';
import { AWKWARD, PLAYER, SCHOOL } from './models.js';

const [player] = chartsOf(described(PLAYER));
const school = described(SCHOOL);
const [playerFigure, schoolFigure] = [drawChart(player), drawClasses(school)];

function idsOf(figure, kind) {
  return partsOf(figure)
    .filter((part) => part.kind === kind)
    .map(({ id }) => id)
    .sort();
}

test('the geometric check finds each kind of fault', () => {
  const text = (words, x, y) => placed(paragraph([['plain', words]]), { x, y });
  const shapes = [
    ...text('one', 0, 0),
    ...text('two', 5, 5),
    rectangle('body', { x: 50, y: 50, width: 20, height: 30 }),
    ...text('too wide', 55, 55),
    ...text('struck', 0, 100),
    line('wire', { x: 10, y: 90 }, { x: 10, y: 130 }),
    ...text('outside', 190, 0),
  ];
  expect(faultsIn({ width: 200, height: 200, shapes })).toEqual([
    'outside is off the page',
    'one overlaps two',
    expect.stringContaining('too wide runs into'),
    'a line crosses struck',
  ]);
});

describe.each([...SHIPPED, ['the test models', described(PLAYER + SCHOOL + AWKWARD)]])(
  'in %s',
  (_, model) => {
    test('no label of the class diagram overlaps anything', async () => {
      const figure = await drawClasses(model, true);
      expect(faultsIn(figure)).toEqual([]);
      expect(idsOf(figure, 'class')).toEqual(model.classes.map(({ name }) => name).sort());
    });

    test.each(chartsOf(model))(
      '$owner $name shows every state and transition, and none overlaps',
      async (chart) => {
        const figure = await drawChart(chart, { isLive: true });
        expect(faultsIn(figure)).toEqual([]);
        const paths = statesWithin(chart.root).map(({ path }) => path);
        expect(idsOf(figure, 'state').filter(Boolean)).toEqual(paths.filter(Boolean).sort());
        expect(idsOf(figure, 'transition')).toEqual(chart.transitions.map(({ id }) => id).sort());
      },
    );
  },
);

function touches({ x, y }, box) {
  const gaps = [x - box.x, box.x + box.width - x, y - box.y, box.y + box.height - y];
  return Math.abs(Math.min(...gaps)) < 1;
}

test("each arrow runs from its state's border to its target's", async () => {
  const { shapes } = await playerFigure;
  const boxOf = (path) =>
    shapes.find(({ part }) => part?.kind === 'state' && part.id === path).shapes[0];
  const astray = player.transitions.filter(({ id, from, to }) => {
    if (to === null) return false;
    const [wire, tip] = shapes.find(
      (one) => one.style === 'link' && (one.follows ?? [one.part.id]).includes(id),
    ).shapes;
    return !touches(wire.points[0], boxOf(from)) || !touches(tip.points[1], boxOf(to));
  });
  expect(astray).toEqual([]);
});

test('a statechart says what the model says', async () => {
  expect(textsOf(await playerFigure)).toEqual(
    expect.arrayContaining([
      'H',
      'H*',
      'entry /',
      'do /',
      'exit /',
      'after(90)',
      '[volume < 11]',
      '/ volume += 1',
      'refuse',
    ]),
  );
});

test('a collapsed state hides its insides, and takes over the arrows that cross its border', async () => {
  const figure = await drawChart(player, { collapsed: new Set(['On']), isLive: true });
  expect(faultsIn(figure)).toEqual([]);
  expect(idsOf(figure, 'state').filter((id) => id.startsWith('On'))).toEqual(['On']);
  expect(textsOf(figure)).toEqual(expect.arrayContaining(['eject', 'resume']));
  expect(textsOf(figure)).not.toContain('toggle');
});

test('each association is drawn once, from the whole to its parts', () => {
  const { associations, inheritances } = outlineOf(school);
  expect(associations.map(associationText).sort()).toEqual([
    '* Student students -- 1..6 Course courses',
    '0..1 Person mentor -- * Person pupils',
    '1 School school <@>- * Person people',
    'Course -> 0..1 Teacher tutor',
    'Person 0..1 self partner',
  ]);
  expect(inheritances).toEqual([
    { parent: 'Named', child: 'Person', isRealisation: true },
    { parent: 'Person', child: 'Student', isRealisation: false },
    { parent: 'Person', child: 'Teacher', isRealisation: false },
  ]);
});

test('a class shows its own members, and not those that it inherits', async () => {
  const { shapes } = await schoolFigure;
  const wordsIn = (name) => textsOf(shapes.find(({ part }) => part?.id === name)).join(' ');
  expect(wordsIn('Person')).toBe(
    '«abstract» Person name: String nicknames: String[] /letters: Integer title(): String',
  );
  expect(wordsIn('Student')).toBe('Student grade: Grade? standing: Enrolled | Gone leave(day)');
});

test('a multiplicity and a role stand at the class that they count', async () => {
  const { shapes } = await schoolFigure;
  const link = shapes.find(({ part }) => part?.id === 'School.people');
  const textsNear = (name) => {
    const { x, y, width, height } = shapes.find(({ part }) => part?.id === name).part.box;
    const gap = (text) =>
      Math.max(
        x - text.x - text.width,
        text.x - x - width,
        y - text.y - text.height,
        text.y - y - height,
      );
    return link.shapes
      .filter((one) => one.kind === 'text')
      .sort((a, b) => gap(a) - gap(b))
      .slice(0, 2)
      .map(({ text }) => text)
      .sort();
  };
  expect(textsNear('Person')).toEqual(['*', 'people']);
  expect(textsNear('School')).toEqual(['1', 'school']);
});

test.each([
  'a few short words '.repeat(9),
  'one.long.chain.'.repeat(9),
  'W'.repeat(90),
  '漢字😀'.repeat(30),
])('long text wraps, and loses nothing: %s', (text) => {
  const { texts, width } = paragraph([['plain', text]], 150);
  expect(width).toBeLessThanOrEqual(150);
  expect(texts.every((one) => !/\p{Cs}/u.test(one.text))).toBe(true);
  expect(
    texts
      .map((one) => one.text)
      .join('')
      .replaceAll(' ', ''),
  ).toBe(text.replaceAll(' ', ''));
});

test('a name that is a little too wide is not broken', () => {
  const { texts } = paragraph([['strong', 'receiveTerminationRequest']], 130);
  expect(texts).toMatchObject([{ text: 'receiveTerminationRequest', x: 0, y: 0 }]);
});

test('a diagram past the limit is refused', async () => {
  const classes = Array.from({ length: 2001 }, (_, index) => ({
    ...school.classes[0],
    name: `C${index}`,
  }));
  await expect(drawClasses({ name: 'big', classes })).rejects.toThrow('at most 2000');
});

test.each([
  [-5, '0.0 s'],
  [4210, '4.3 s'],
  [59_000, '59 s'],
  [59_001, '1:00'],
  [3_723_000, '1:02:03'],
  [100 * 3_600_000, '4d 4h'],
  [400 * 86_400_000, '400 d'],
])('%i ms are left: %s', (milliseconds, text) => {
  expect(countdown(milliseconds, new Wording())).toBe(text);
});
