// `mixset Name { … }` within the body of a method or an action.

import { tokensOf } from '../code/tokens.js';
import type { Source } from '../source.js';
import { edited, rewritten, type Edit } from './rewrite.js';
import type { Code, Statement } from './tree.js';

interface Block {
  readonly name: string;
  readonly start: number;
  /** Just past its `{`. */
  readonly inside: number;
  /** Where its `}` stands. */
  readonly close: number;
}

const mentions = new WeakMap<Source, boolean>();

/** Few files have mixsets, and the others need not be searched. */
function mayHoldMixsets({ source }: Statement): boolean {
  if (!mentions.has(source)) mentions.set(source, source.text.includes('mixset'));
  return mentions.get(source)!;
}

/** Inner blocks come before those around them. */
function blocksIn({ text }: Code): Block[] {
  if (!text.includes('mixset')) return [];
  const tokens = tokensOf(text).filter((token) => !/^(\s|\/[/*])/.test(token.text));
  const blocks: Block[] = [];
  const open: number[] = [];
  tokens.forEach((token, index) => {
    if (token.text === '{') open.push(index);
    const brace = token.text === '}' ? open.pop() : undefined;
    if (brace === undefined || brace < 2) return;
    const [keyword, name] = [tokens[brace - 2]!, tokens[brace - 1]!];
    if (keyword.text !== 'mixset' || !/^\p{ID_Continue}+$/u.test(name.text)) return;
    const inside = tokens[brace]!.start + 1;
    blocks.push({ name: name.text, start: keyword.start, inside, close: token.start });
  });
  return blocks;
}

function opened(code: Code, inUse: ReadonlySet<string>): Code {
  let edits: Edit[] = [];
  for (const { name, start, inside, close } of blocksIn(code)) {
    if (inUse.has(name)) {
      edits.push({ start, end: inside, parts: [] }, { start: close, end: close + 1, parts: [] });
    } else {
      edits = edits.filter((edit) => edit.start < start);
      edits.push({ start, end: close + 1, parts: [] });
    }
  }
  return edited(code, edits);
}

export function mixsetsInCode(statement: Statement): string[] {
  if (!mayHoldMixsets(statement)) return [];
  const names: string[] = [];
  const note = (code: Code): Code => {
    names.push(...blocksIn(code).map(({ name }) => name));
    return code;
  };
  rewritten(statement, { code: note });
  return names;
}

/** The statement, whose code has each mixset in use opened and the others dropped. */
export function withMixsetsInCode(statement: Statement, inUse: ReadonlySet<string>): Statement {
  if (!mayHoldMixsets(statement)) return statement;
  return rewritten(statement, {
    code: (code, { isReason }) => (isReason ? code : opened(code, inUse)),
  });
}
