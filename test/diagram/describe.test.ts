import { expect, test } from 'vitest';
import { describeModel } from '../../runtime/description/describe.js';
import { build } from '../support/models.js';
import { described, read, SHIPPED } from './described.js';
import { PLAYER, SCHOOL } from './models.js';

const keyOf = ({ source, from, trigger, to }) => [source, from, trigger, to].join();
const byText = (a, b) => keyOf(a).localeCompare(keyOf(b));

/** A running model has no name for a type that is not its own. */
function unnamed(type) {
  if (type.kind === 'Unknown') return { kind: 'Unknown' };
  return type.of ? { ...type, of: unnamed(type.of) } : type;
}

/** Without what only one of the two knows, and the ids and order that a running model chooses. */
function comparable({ classes }) {
  const each = classes.map(({ methods: _methods, ...type }) => {
    if (type.kind === 'interface') return [type.name, type.kind];
    const machines = type.machines.map((machine) => ({
      ...machine,
      transitions: machine.transitions.map(({ id: _id, ...rest }) => rest).sort(byText),
    }));
    const [attributes, derived] = [type.attributes, type.derived].map((members) =>
      members.map(({ literal: _literal, ...one }) => ({ ...one, type: unnamed(one.type) })),
    );
    return [
      type.name,
      { ...type, attributes, derived, machines, lineage: type.lineage.toSorted() },
    ];
  });
  return Object.fromEntries(each);
}

test.each(SHIPPED)('%s is described as it describes itself when it runs', async (name, ours) => {
  const { createWorld } = await import(`../../generated/${name}/index.ts`);
  expect(comparable(ours)).toEqual(comparable(describeModel(createWorld())));
});

test('so is a model with one of everything', async () => {
  const text = `${PLAYER}${SCHOOL}
    class Fleet { 0..1 -- * Vehicle vehicles; autounique number; internal code; immutable lazy port; }
    class Vehicle { colour { Red, Blue } }
    class Bicycle { isA Vehicle; }
    class Club { isA Fleet; 0..1 fleet -- 0..3 Bicycle vehicles; }`;
  const { createWorld } = await build(text, { typeCheck: false });
  expect(comparable(described(text))).toEqual(comparable(describeModel(createWorld())));
});

test('a model for Java is described, with the names of types that it does not declare', () => {
  const { description, diagnostics } = read(`
    class Job {
      Thread worker;
      List<Socket> peers;
      public int size(int[] all) { int n = 0; for (int one : all) n += one; return n; }
      private void hidden() {}
    }`);
  expect(diagnostics.map(({ severity, code }) => `${severity} ${code}`)).toEqual(
    Array(2).fill('warning unknown-type'),
  );
  const [{ attributes, methods }] = description.classes;
  expect(attributes.map(({ type }) => type)).toEqual([
    { kind: 'Unknown', name: 'Thread' },
    { kind: 'list', of: { kind: 'Unknown', name: 'Socket' } },
  ]);
  expect(methods).toEqual([{ name: 'size', parameters: ['all'], returns: { kind: 'Integer' } }]);
});

test('a model whose structure is at fault has no description', () => {
  expect(read('class A { status { On { go -> Nowhere; } } }')).toMatchObject({
    description: null,
    diagnostics: [{ severity: 'error', code: 'unknown-state' }],
  });
});
