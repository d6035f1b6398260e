import { expect, test } from 'vitest';
import { compile } from '../../generator/compile.js';
import { summarise } from '../../generator/summary.js';
import { codesOf, loadLenient, modelOf } from './models.js';

function compiled(source, lenient = true) {
  const { report, model } = compile(modelOf(source), 'out', [], undefined, lenient);
  return {
    diagnostics: report.diagnostics,
    hasErrors: report.hasErrors,
    classes: summarise(model),
  };
}

test.each([
  ['unknown-type', 'class A { isA Serializable; }'],
  ['unknown-type', 'class A { Calendar due; }'],
  ['unstorable-type', 'class A { Map<String, Integer> stock; }'],
  ['java-field', 'class A { private static final long serial = 1L; }'],
  ['stray-participant', 'class A { * B; } class B {}'],
  ['unknown-state', 'class A { sm { On { stop -> Off; } } }'],
  ['extra-brace', 'class A {}\n}'],
  ['missing-file', 'use Absent.ump; class A {}'],
  ['unknown-key-member', 'class A { code; key { coed } }'],
  ['unknown-state', 'class A { sm { On { stop -> Off.Cold; } } }'],
  ['unknown-state', 'class A { sm { stop Gone -> On; On {} } }'],
  ['duplicate-type', 'class A { enum B { Red } } class B {}'],
  ['initial-value-type', 'class A { Integer size = "big"; }'],
  ['java-field', 'class A { public size; }'],
  ['not-a-statement', '{ class A {} }'],
  ['action-without-slash', 'class A { sm { On { entry { start(); } } } }'],
])('%s is an error, and when lenient a warning: %s', (code, source) => {
  expect(compiled(source, false).hasErrors).toBe(true);
  const lenient = compiled(source);
  expect(lenient.hasErrors).toBe(false);
  expect(codesOf(lenient)).toContain(code);
});

test.each([
  ['unknown-type', 'class A { 1 -- * Absent; }'],
  ['unknown-name', 'class A { Integer age; [aeg > 0] }'],
  ['duplicate-role', 'class A { 1 -- * B; 1 -- * B; } class B {}'],
  ['invalid-code', 'class A { void f() TypeScript { int n; } }'],
  ['duplicate-type', 'class A { enum B { Red } 1 -- * B; } class B {}'],
  ['initial-value-type', 'class A { const Integer Size = "big"; }'],
  ['unknown-state', 'class A { sm { On { stop -> Off.H; } } }'],
])('%s stays an error when lenient: %s', (code, source) => {
  const lenient = compiled(source);
  expect(lenient.hasErrors).toBe(true);
  expect(codesOf(lenient)).toContain(code);
});

test.each([
  ['constant-without-zero', 'class B {} class A { const B FIRST; }'],
  ['mismatched-comparison', 'class A { age; [age > 17] }'],
  ['starts-in-final', 'class A { round { Final {} } }'],
  ['repeated-key-member', 'class A { code; key { code, code } }'],
  ['state-named-history', 'class A { sm { H { go -> H; } } }'],
  ['state-named-history', 'class A { sm { H {} } }'],
  ['abstract-in-heading', 'abstract class A {}'],
  ['dollar-in-name', 'class A { price$; }'],
  ['extended-singleton', 'class A { singleton; } class B { isA A; }'],
  ['no-first-object', 'class A { immutable; * -> 1 A next; }'],
  ['regions-at-top', 'class A { sm { On { go -> On; } || Cold {} } }'],
  ['machine-named-as-enum', 'enum Mode { Day } class A { Mode { On {} } }'],
])('%s refuses only a model written for Umple: %s', (code, source) => {
  expect(compiled(source, false).hasErrors).toBe(false);
  const lenient = compiled(source);
  expect(lenient.hasErrors).toBe(true);
  expect(codesOf(lenient)).toEqual([code]);
});

test('what Umple only warns of gives code that runs', async () => {
  const { world, Lamp, Shade, Shop } = await loadLenient(
    modelOf(`
      class Lamp {
        enum Shade { Red, Blue }
        Shade colour = Shade.Red;
        0..1 -> * Shade;
        public code;
        Integer watts = "many";
        key { code, serial }
        sm { Off { press / { Shade next = Shade.Blue; colour = next; } -> On; drop -> Off.Broken; } On {} }
      }
      class Shade {}
      class Shop { Shade shown; }`),
  );
  const [lamp, twin] = [40, 60].map((watts) => world.create(Lamp, { code: 'L1', watts }));
  const shade = world.create(Shade, {});
  lamp.addShade(shade);
  expect(world.create(Shop, { shown: shade }).shown).toBe(lamp.shades[0]);
  expect(lamp.equals(twin)).toBe(true);
  expect(world.transact(() => lamp.drop()).ok).toBe(false);
  lamp.press();
  expect([lamp.colour, lamp.sm, lamp.watts]).toEqual(['Blue', 'On', 40]);
});

test('without the flag, only the first sign of Java suggests it', () => {
  const suggestions = (source) =>
    compiled(source, false).diagnostics.map(({ message }) => message.includes('--lenient'));
  expect(suggestions('class A {\n void f() { int n = 0; }\n void g() { int m = 0; } }')).toEqual([
    true,
    false,
  ]);
  expect(suggestions('class A { Integer n; void f() { m = 1; } }')).toEqual([false]);
});

test("default role names are Umple's", () => {
  const source =
    'class A { 1 -> * Sketch; 1 -> * Day; 1 -> * Line_Item; } class Sketch {} class Day {} class Line_Item {}';
  const roles = (lenient) => compiled(source, lenient).classes.A.ends.map(({ role }) => role);
  expect(roles(true)).toEqual(['sketchs', 'days', 'lineItems']);
  expect(roles(false)).toEqual(['sketches', 'days', 'line_Items']);
  expect(codesOf(compiled(source))).toEqual(['umple-plural', 'umple-plural']);
});

test("a singleton's partner is optional, and a trait's removed region leaves its event", () => {
  const { classes } = compiled(`class Hub { singleton; 0..1 -- 1 Lamp; }
    trait Lit { sm { On { Red { dim -> Low; } || Loud { hush -> Red; } Low {} } } }
    class Lamp { isA Lit<-sm.On.Red>; }`);
  expect(classes.Hub.ends).toEqual([{ role: 'lamp', type: 'Lamp', min: 0, max: 1 }]);
  expect(classes.Lamp.events).toEqual(['hush']);
});

test('the layout and FIXML declare classes', () => {
  const layout =
    'class A {}\n//$?[End_of_model]$?\nclass A { position 1 2 3 4; late; }\nclass B { position 5 6 7 8; }';
  expect(compiled(layout).classes).toMatchObject({ A: { attributes: ['late'] }, B: {} });
  expect(Object.keys(compiled(layout, false).classes)).toEqual(['A']);
  expect(Object.keys(compiled('<FIXML><Bid><Lot/></Bid></FIXML>').classes)).toEqual(['Bid', 'Lot']);
});

test('the mark before the layout documents nothing', () => {
  const source = 'class A {}//$?[End_of_model]$?\n//$?[End_of_model]$?\nclass B {}';
  const { model } = compile(modelOf(source), 'out', [], undefined, true);
  expect([...model.classes.values()].map(({ doc }) => doc)).toEqual([null, null]);
});

test('members that share a name in Java all work', async () => {
  const { world, Gate, Yard, SideGate, Tag, diagnostics } = await loadLenient(
    modelOf(`
      class Gate {
        Boolean bolt = false;
        Integer swings = 0;
        void bolt() { bolt = true; }
        Integer shut = 0;
        sm { Shut { swing / { swing(2); bolt(); } -> Ajar; } Ajar { shut -> Shut; } }
        private void swing(int times) { swings += times; }
        0..1 -> * Tag tag;
        0..1 -> * Tag tags;
      }
      class SideGate { isA Gate; }
      class Tag {}
      class Yard { 0..1 -- * Gate; 0..1 -- 0..1 SideGate spare; }`),
  );
  const gate = world.create(Gate, {});
  gate.swing();
  expect([gate.bolt, gate.swings, gate.sm]).toEqual([true, 2, 'Ajar']);
  gate.shut_();
  expect([gate.shut, gate.sm]).toEqual([0, 'Shut']);
  gate.addTag(world.create(Tag, {}));
  expect([gate.tag.length, gate.tags.length]).toEqual([1, 0]);

  const spare = world.create(SideGate, {});
  const yard = world.create(Yard, { spare });
  expect(spare.yard).toBe(null);
  expect(spare.yard_).toBe(yard);
  expect(diagnostics.filter(({ code }) => code === 'renamed-member')).toHaveLength(4);
});
