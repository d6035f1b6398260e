// Text that is being typed seldom parses. So it is read with a name at the cursor, and if that is
// not enough, with its open brackets closed as well.

import { ts } from 'ts-morph';
import { parseSnippet } from '../../code/parse.js';
import { tokensOf } from '../../code/tokens.js';
import type { Snippet } from '../../model.js';
import type { Source } from '../../source.js';
import { wordAround } from '../hover.js';
import type { Cursor } from '../navigation.js';
import { Reading } from '../reading.js';
import { codeIn, itemsAround, touches } from '../tree.js';

const PROBE = 'ruleloomCursor';

/** The model with the probe in the place of the word at the cursor. `offset` is where it starts. */
export interface Probe extends Cursor {
  /** The code that it is in, if any, and its name there, unless that is a string or broken. */
  readonly snippet: Snippet | undefined;
  readonly node: ts.Identifier | undefined;
}

const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '{': '}' }));

/** What would close the brackets that `before` opens and `after` does not close. */
function closersOf(before: string, after = ''): string {
  // An open `${` is within a reason or a template, whose quote would hide it.
  const [, quoted, quote, inner] = /^([^]*(["`])[^"`\n]*)\$\{([^{}"`]*)$/.exec(before) ?? [];
  if (quoted !== undefined) {
    if (after.includes('}')) return closersOf(inner!, after);
    const outside = after.includes(quote!) ? '' : quote + closersOf(quoted + quote!, after);
    return `${closersOf(inner!)}}${outside}`;
  }
  const open: string[] = [];
  for (const { text } of tokensOf(before)) {
    if (CLOSERS.has(text)) open.push(CLOSERS.get(text)!);
    else if (text === open.at(-1)) open.pop();
  }
  const closed = tokensOf(after).map(({ text }) => text);
  const isClosedLater = (closer: string): boolean =>
    closed.includes(closer) && closed.splice(closed.indexOf(closer), 1).length > 0;
  return open
    .filter((closer) => !isClosedLater(closer))
    .reverse()
    .join('');
}

function probed({ setting, disk }: Reading, { path }: Source, text: string, offset: number): Probe {
  const reading = new Reading(setting, disk.with([[path, text]]));
  const source = reading.sourceAt(path) ?? { path, text };
  const snippet = reading.model.snippets.find(({ code }) => code.text.includes(PROBE));
  const node =
    snippet &&
    parseSnippet(snippet)
      .nodes.filter(ts.isIdentifier)
      .find(({ text }) => text === PROBE);
  return { reading, source, offset, snippet, node };
}

export function probeAt({ reading, source, offset }: Cursor): Probe {
  const { text } = source;
  const { start, end } = wordAround(text, offset);
  const before = text.slice(0, start) + PROBE;
  const plain = probed(reading, source, before + text.slice(end), start);
  const item = itemsAround(plain.reading.statementsOf(plain.source), start).at(-1);
  const isSound = plain.snippet ? !parseSnippet(plain.snippet).fault : item?.kind !== 'unreadable';
  const lineEnd = text.includes('\n', end) ? text.indexOf('\n', end) : text.length;
  const line = before.slice(before.lastIndexOf('\n') + 1);
  // In `Open { go -> `, the state is yet to be closed, and with that it may be none at all.
  const blocks = closersOf(line, text.slice(end, lineEnd));
  if (!plain.snippet && /^\}+$/.test(blocks) && /->[^{]*$/.test(line)) {
    return probed(reading, source, `${before};${blocks}${text.slice(end)}`, start);
  }
  if (isSound) return plain;

  const rests = [
    blocks + text.slice(end),
    `${closersOf(line)};${text.slice(lineEnd)}`,
    `${closersOf(before.slice(item?.start ?? start))};${text.slice(lineEnd)}`,
  ];
  const code = item && codeIn(item).find((one) => touches(one.code, start))?.code;
  if (code) {
    const closers = closersOf(before.slice(code.start));
    const rest = plain.source.text.slice(code.end);
    rests.push(closers + rest, `${closers};${rest}`);
  }
  for (const rest of new Set(rests)) {
    const mended = probed(reading, source, before + rest, start);
    if (mended.node) return mended;
  }
  return plain;
}
