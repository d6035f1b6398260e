// What the name or the word at a place is.

import { Report } from '../diagnostics/report.js';
import type { Span } from '../source.js';
import { parse } from '../syntax/parse.js';
import { mentionsAt, subjectsOf } from './names/index.js';
import { symbolAt, type Cursor } from './navigation.js';
import { signatureFor } from './signatures.js';
import { codeIn, itemsAround, touches } from './tree.js';
import { CODE_WORDS, explained, KEYWORDS, TYPES } from './words.js';

export interface Explanation {
  readonly span: Span;
  readonly markdown: string;
}

function shown(
  span: Span,
  language: string,
  code: string,
  ...prose: (string | null)[]
): Explanation {
  const markdown = [`\`\`\`${language}\n${code}\n\`\`\``, ...prose].filter(Boolean).join('\n\n');
  return { span, markdown };
}

/** The word that touches an offset of a text. */
export function wordAround(text: string, offset: number): { start: number; end: number } {
  const isPart = (index: number): boolean => /[\p{ID_Continue}$]/u.test(text.charAt(index));
  let [start, end] = [offset, offset];
  while (isPart(start - 1)) start--;
  while (isPart(end)) end++;
  return { start, end };
}

function keywordAt({ source, offset }: Cursor): Explanation | null {
  const span = { source, ...wordAround(source.text, offset) };
  const word = source.text.slice(span.start, span.end);
  const meaning = explained(KEYWORDS, word);
  if (meaning === null) return null;
  const { statements, comments } = parse(source, new Report());
  const item = itemsAround(statements, span.start).at(-1);
  const code = item && item.kind !== 'import' ? codeIn(item).map((one) => one.code) : [];
  const isProse = [...comments, ...code].some((other) => touches(other, span.start + 1));
  return isProse ? null : shown(span, 'umple', word, meaning);
}

export function hoverAt(cursor: Cursor): Explanation | null {
  const { reading, source, offset } = cursor;
  const mentions = mentionsAt(reading, source, offset);
  const [mention] = mentions;
  if (!mention) return keywordAt(cursor);
  const { span, text } = mention;
  const [subject] = subjectsOf(mentions);
  if (subject) {
    const { declaration, caption, doc } = signatureFor(subject);
    return shown(span, 'umple', declaration, doc, caption);
  }
  const meaning = explained({ ...TYPES, ...CODE_WORDS }, text);
  if (meaning !== null) return shown(span, 'umple', text, meaning);
  const keyword = keywordAt(cursor);
  const found = keyword ? null : symbolAt(reading, mention);
  if (!found) return keyword;
  const { types } = reading;
  const signature = types.signatureOf(found.symbol, found.node);
  return shown(span, 'typescript', signature, types.docOf(found.symbol));
}
