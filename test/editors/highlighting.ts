// What the TextMate grammar must get right, with TypeScript's grammar beside it or without.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { beforeAll, expect, test } from 'vitest';
import { piecesOf } from '../../generator/format/pieces.js';
import { modelFilesIn } from '../../generator/load.js';
import { decode } from '../../generator/syntax/decode.js';

export const EXTENSION = join(import.meta.dirname, '../../editors/vscode');

/** Gives a function from a text to its tokens. */
export async function tokenizer(typescriptGrammar) {
  const paths = {
    'source.umple': join(EXTENSION, 'syntaxes/umple.tmLanguage.json'),
    'source.ts': typescriptGrammar,
  };
  const wasm = createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm');
  await oniguruma.loadWASM(readFileSync(wasm));
  const grammar = await new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async (scope) =>
      paths[scope] ? JSON.parse(readFileSync(paths[scope], 'utf8')) : null,
  }).loadGrammar('source.umple');
  return (text) => {
    let [stack, offset] = [textmate.INITIAL, 0];
    return text.split('\n').flatMap((line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
      const start = offset;
      [stack, offset] = [ruleStack, offset + line.length + 1];
      return tokens.map(({ startIndex, endIndex, scopes }) => ({
        start: start + startIndex,
        end: start + endIndex,
        text: line.slice(startIndex, endIndex),
        scopes: scopes.join(' '),
      }));
    });
  };
}

const KEYWORD = /(keyword\.(control|other)|storage)\S*\.umple$/;
const inClass = (text) => `class A {\n${text}\n}`;
const inState = (text) => inClass(`s { B {\n${text}\n} }`);

/** Gives a way to ask for the scopes of a word in a text. */
export function testHighlighting(typescriptGrammar) {
  let tokensOf;
  beforeAll(async () => {
    tokensOf = await tokenizer(typescriptGrammar);
  });
  const scopesOf = (text, word) => tokensOf(text).find((token) => token.text === word)?.scopes;
  const keywordsIn = (text) =>
    tokensOf(text)
      .filter(({ scopes }) => KEYWORD.test(scopes))
      .map((token) => token.text.trim())
      .slice(1)
      .join(' ');

  test.each([
    [
      inClass('Role role was part visible [a] editable [b else "No"] = c;'),
      'was visible editable else',
    ],
    [inClass('Boolean visible; end; String was; lazy by; key; Integer after = 1; lazy;'), 'lazy'],
    [
      inClass('visible [a]; immutable; key { a, b } isA B; singleton x;'),
      'visible immutable key isA',
    ],
    [inClass('immutable 1 -- * B visible sorted { a } visible [b];'), 'immutable sorted visible'],
    [
      inClass('private void f(Tile in) { [pre: a else "No"] }\nbefore set* { }'),
      'private pre else before',
    ],
    [inClass('queued s { end A {} final B was C {} end {} }'), 'queued end final was'],
    [
      inState('go(Tile to in all else "No") by p else "No" visible [a] [b] / {} -> B;'),
      'in else by else visible',
    ],
    [inState('go\nby players\n[a\nelse "No"]\n/ {};\nstop refuse "No";'), 'by else refuse'],
    [
      inState('when(a) -> B; after(1) -> B; at(b) -> B; entry / {} do {}'),
      'when after at entry do',
    ],
    [inState('when(Tile to) -> B; at -> B; by -> B; refuse -> B; entry -> end; in(Tile in);'), ''],
  ])('the keywords of %j are %j', (text, keywords) => expect(keywordsIn(text)).toBe(keywords));

  test.each([
    inClass('f() { g("}", \'{\', `} ${h("}")} {`); } x = "{";'),
    inClass('f() { // }\n /* { */ } // {\n/* } */'),
    inClass('[a != "]" else "A } or ${f("}")} {"]'),
    inClass("f() Java { char c = '{'; } Python { # {\n }"),
    inState('go(A a in f("}") else "{") by b["}"] / { c("{"); } -> B; stop refuse "}";'),
    "req R { Don't // stop }",
  ])('no brace in a string or comment derails it: %j', (text) => {
    const tokens = tokensOf(`${text}\nnamespace last;`);
    expect(tokens.find((token) => token.text === 'namespace')?.scopes).toBe(
      'source.umple storage.type.umple',
    );
    // A block that ended early would have let this in as a statement.
    const member = text.replace(/\n\}$/, '\nsingleton;\n}');
    if (member !== text) expect(scopesOf(member, 'singleton')).toMatch(KEYWORD);
  });

  test('it names types, members, states, events and reasons', () => {
    const text = inClass(
      'List<Tile> tiles; 0..1 -> * Pawn pawns;\ns { On { go(Card c) [x else "No"] -> Off; } }',
    );
    expect(scopesOf(text, 'Tile')).toContain('entity.name.type');
    expect(scopesOf(text, 'Pawn')).toContain('entity.name.type');
    expect(scopesOf(text, 'pawns')).toContain('variable.other.property');
    expect(scopesOf(text, '0..1')).toContain('constant.numeric');
    expect(scopesOf(text, 'On')).toContain('enummember');
    expect(scopesOf(text, 'Off')).toContain('enummember');
    expect(scopesOf(text, 'go')).toContain('entity.name.function');
    expect(scopesOf(text, 'c')).toContain('variable.parameter');
    expect(scopesOf(text, 'No')).toBe('source.umple string.quoted.double.umple');
  });

  test('in our models, it takes for TypeScript just what the parser does', () => {
    const wrong = modelFilesIn(join(EXTENSION, '../../models')).flatMap((path) => {
      const source = decode(path, readFileSync(path));
      const tokens = tokensOf(source.text);
      const isEmbedded = (at) =>
        tokens.find(({ end }) => end > at).scopes.includes('meta.embedded');
      // A body's contracts lie within its braces.
      const contracts = new Set(['methodBody', 'reason']);
      return piecesOf(source)
        .filter(({ rule }) => !contracts.has(rule))
        .filter(({ kind, start, end }) =>
          [start, end - 1].some((at) => isEmbedded(at) !== (kind === 'code')),
        )
        .map(({ start }) => `${path}: ${source.text.slice(start, start + 40)}`);
    });
    expect(wrong).toEqual([]);
  });

  return scopesOf;
}
