// Renames things within a trait's code.

import { tokensOf, type Token } from '../code/tokens.js';
import { edited, rewritten, type CodePlace } from '../syntax/rewrite.js';
import type { Code } from '../syntax/tree.js';

export interface Word extends Token {
  /** What stands before its dot, if it follows one. */
  readonly qualifier: string | null;
  readonly isCalled: boolean;
  /** What stands before its `==` or `!=`, if it follows one. */
  readonly comparedWith: string | null;
}

const DECLARING = ['const', 'let', 'var', 'function'];

/** The tokens within each `${…}` of a template or a reason. */
function interpolated(text: string, offset: number): Token[] {
  const found: Token[] = [];
  let done = 0;
  for (const { 0: opening, index } of text.matchAll(/\\[^]|\$\{/g)) {
    if (opening !== '${' || index < done) continue;
    let depth = 0;
    const closing = tokensOf(text.slice(index + 1)).find(
      (token) => (depth += Number(token.text === '{') - Number(token.text === '}')) === 0,
    );
    done = closing ? index + closing.start + 2 : text.length;
    found.push(...codeTokens(text.slice(index + 1, done), offset + index + 1));
  }
  return found;
}

function codeTokens(text: string, offset: number): Token[] {
  return tokensOf(text).flatMap(({ text: word, start }) => {
    if (/^(\s|\/[/*])/.test(word)) return [];
    const token = { text: word, start: offset + start };
    return word.startsWith('`') ? [token, ...interpolated(word, token.start)] : [token];
  });
}

/** The names in code, outside its strings and comments, apart from its own variables and keys. */
export function wordsOf({ text }: Code, { isReason, locals }: CodePlace): Word[] {
  const tokens = isReason ? interpolated(text, 0) : codeTokens(text, 0);
  const at = (index: number): string => tokens[index]?.text ?? '';
  const declared = tokens.filter((_, index) => DECLARING.includes(at(index - 1)));
  const own = new Set([...locals, ...declared.map((token) => token.text)]);
  return tokens.flatMap((token, index) => {
    const followsDot = ['.', '?.'].includes(at(index - 1)) && at(index - 2) !== '.';
    const isKey = ['{', ','].includes(at(index - 1)) && at(index + 1) === ':';
    const isName = /^[\p{ID_Start}_$]/u.test(token.text);
    if (!isName || isKey || (!followsDot && own.has(token.text))) return [];
    const qualifier = followsDot ? at(index - 2) : null;
    const comparedWith = /^[=!]==?$/.test(at(index - 1)) ? at(index - 2) : null;
    return [{ ...token, qualifier, comparedWith, isCalled: at(index + 1) === '(' }];
  });
}

export type NewName = (word: Word) => string | undefined;

function withWordsRenamed(code: Code, place: CodePlace, newName: NewName): Code {
  const edits = wordsOf(code, place).flatMap((word) => {
    const name = newName(word);
    const { start, text } = word;
    return name === undefined ? [] : [{ start, end: start + text.length, parts: [name] }];
  });
  return edited(code, edits);
}

export function renamedInCode<Node>(node: Node, newName: NewName): Node {
  return rewritten(node, { code: (code, place) => withWordsRenamed(code, place, newName) });
}

/** Whether a word may name a member of the entity that runs the code. */
export function isOwn({ qualifier }: Word): boolean {
  return qualifier === null || qualifier === 'this';
}
