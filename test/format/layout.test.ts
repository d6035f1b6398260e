import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatModel } from '../../generator/format/index.js';
import { judgeFormatting } from '../corpus/formatting.js';

/** Each also keeps its meaning, and is not changed by a second formatting. */
function formatted(text) {
  const outcome = judgeFormatting({ path: '/model.ump', text });
  expect(outcome).toMatchObject({ kind: 'kept' });
  return outcome.text;
}

const lines = (...all) => `${all.join('\n')}\n`;

describe('spacing', () => {
  test.each([
    ['class   A{name ;Integer  age=3 ;}', 'class A { name; Integer age = 3; }'],
    ['class A { 0 .. 1 a--*B  bs sorted{ n } ; }', 'class A { 0..1 a -- * B bs sorted { n }; }'],
    ['class A { 1<@>-*B; 1><1 C; }', 'class A { 1 <@>- * B; 1 >< 1 C; }'],
    ['class A { List < List < A > > x={[ ]} }', 'class A { List<List<A>> x = { [ ] } }'],
    ['class A { f ( String [ ] a ,int ... b ){ } }', 'class A { f(String[] a, int... b) {} }'],
    [
      'class A { [ ok :a  >1 else"No" ] key{a,b} }',
      'class A { [ok: a  >1 else "No"] key { a, b } }',
    ],
    ['class A { x visible[ y ]="" ; }', 'class A { x visible [y] = ""; }'],
    ['class A { isA T< -f( ),P=B , g() as h >; }', 'class A { isA T<-f(), P = B, g() as h>; }'],
    ['class A { before  get* ,! getX{ a(); } }', 'class A { before get*, !getX { a(); } }'],
    ['class A { [model:has a&&has b] }', 'class A { [model: has a && has b] }'],
    [
      'class A { s { B { e( A a in all )by p [x]/{y();}->B . C ; } } }',
      'class A { s { B { e(A a in all) by p [x] / { y(); } -> B.C; } } }',
    ],
    ['enum E{A ,B was C}', 'enum E { A, B was C }'],
    ["import{a as b,c}from'./x.js' ;", "import { a as b, c } from './x.js';"],
    ['use   lib:a.ump ,! b ;', 'use lib:a.ump, !b;'],
    ['class A { depend   java.util.* ; trace f(); }', 'class A { depend java.util.*; trace f(); }'],
  ])('%s', (messy, tidy) => expect(formatted(messy)).toBe(`${tidy}\n`));
});

describe('lines', () => {
  test('a block that spans lines gives each declaration and its closing brace a line', () => {
    expect(
      formatted('\n\nclass A\n{\n\n\ta; b\n;\n\n\n\n\t\ts { On {\n} }\n\n   c; } class B {}'),
    ).toBe(
      lines(
        'class A {',
        '  a;',
        '  b;',
        '',
        '  s {',
        '    On {}',
        '  }',
        '',
        '  c;',
        '}',
        '',
        'class B {}',
      ),
    );
  });

  test('a declaration stays wrapped where it was, one level in', () => {
    const tidy = lines(
      'statemachine s {',
      '  A {',
      '    move(',
      '      Tile to in tiles',
      '    )',
      '      [a &&',
      '        b]',
      '      / {',
      '        go();',
      '      }',
      '      -> A;',
      '  }',
      '}',
    );
    expect(formatted(tidy.replace(/^ +/gm, ''))).toBe(tidy);
  });

  test('a file with nothing in it stays empty', () => {
    expect(formatted(' \n\n')).toBe('');
    expect(formatted('\n  // Soon.  \n\n')).toBe('// Soon.\n');
  });

  test("a diagram's layout is left alone", () => {
    const layout = '//$?[End_of_model]$?\nclass A\n{\n\tposition 1 2  3 4;  \n}';
    expect(formatted(`class A{ }${layout}`)).toBe(`class A {} ${layout}`);
  });
});

describe('comments', () => {
  test('stay with what they are about', () => {
    const messy =
      'class A {   // a\n\t/**\n\t* b\n\t*/\n b;/* c */c;    // d\n// e\n\n\n f;\n// g\n}';
    expect(formatted(messy)).toBe(
      lines(
        'class A { // a',
        '  /**',
        '   * b',
        '   */',
        '  b;',
        '  /* c */ c; // d',
        '  // e',
        '',
        '  f;',
        '  // g',
        '}',
      ),
    );
  });

  test('one that ends a line keeps the next piece off that line', () => {
    expect(formatted('class A // a\n  { b // c\n; }')).toBe(
      lines('class A // a', '{', '  b // c', '    ;', '}'),
    );
  });
});

describe('embedded code', () => {
  const method = (...body) => lines('class A {', '  f() {', ...body, '  }', '}');

  test('is indented by its brackets, its cases and its wrapped lines', () => {
    const messy = [
      'if (a &&',
      '\t\tb) {',
      'switch (c) {',
      'case 1:',
      'return list',
      '.map((x) => {',
      '        return x',
      '})',
      '}',
      '} else',
      '        d()',
      'e()',
    ];
    expect(formatted(method(...messy))).toBe(
      method(
        '    if (a &&',
        '      b) {',
        '      switch (c) {',
        '        case 1:',
        '          return list',
        '            .map((x) => {',
        '              return x',
        '            })',
        '      }',
        '    } else',
        '      d()',
        '    e()',
      ),
    );
  });

  test('keeps every space and line of a template or a continued string', () => {
    const strings = 'g(`a  \n\n\n\t} ${`\n b`}  \n c`, "d\\\n   e", /[`{]/);';
    expect(formatted(method(strings, 'h();'))).toBe(method(`    ${strings}`, '    h();'));
  });

  test('in a language where indentation counts is not touched', () => {
    const python = 'Python {\nif a:\n\n\n\tb()  \n';
    expect(formatted(`class A {\nf() ${python}}\n}`)).toBe(`class A {\n  f() ${python}  }\n}\n`);
  });
});

describe('text that does not parse', () => {
  const text = 'class A{\n      private int x  = 1;\n}\nclass B{x ;}\n';

  test('gives its diagnostics', () => {
    expect(formatModel({ path: '/a.ump', text })).toMatchObject({
      ok: false,
      diagnostics: [{ code: 'java-field', line: 2, column: 7 }],
    });
  });

  test('is left, with its statement, if lenient takes it', () => {
    expect(formatted(text)).toBe('class A{\n      private int x  = 1;\n}\n\nclass B { x; }\n');
  });

  test('is never made: a file that a line break would turn into another is refused', () => {
    const result = formatModel({ path: '/a.ump', text: 'isFeature class A name;' });
    expect(result).toMatchObject({ diagnostics: [{ code: 'unformattable-file' }] });
  });
});

test("the manual's example is true", () => {
  const page = readFileSync(new URL('../../docs/formatting.md', import.meta.url), 'utf8');
  const [messy, tidy] = [...page.matchAll(/^```text\n([^]*?)^```/gm)].map((block) => block[1]);
  expect(formatted(messy)).toBe(tidy);
});
