// Makes any text mean only itself in Mermaid.

import { SIGNATURE } from '../figure/signature.js';
import { printable } from '../figure/text.js';

/** Mermaid reads its own syntax, HTML and Markdown in a label: links, lists and `[[fork]]` too. */
const MARKS = /[^\p{L}\p{N}\p{M} ,.=!?/…()[\]']|^\d+(?=[.)])|\[(?=\[)|\](?=[([])/gu;

/** With entity codes in the place of whatever could mean something. */
export function escaped(text: string): string {
  return printable(text)
    .trim()
    .replace(MARKS, (found) =>
      Array.from(found, (character) => `#${character.codePointAt(0)};`).join(''),
    )
    .replace(/(?<=direction) /gi, '#32;');
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function mermaidFile(kind: string, title: string, lines: readonly string[]): string {
  const plainTitle = printable(title).replace(/[^\p{L}\p{N}\p{M} .]/gu, ' ');
  return [kind, ...indented([`%% ${SIGNATURE}`, `accTitle: ${plainTitle}`, ...lines]), ''].join(
    '\n',
  );
}

/**
 * Mermaid has many keywords, and few letters for names. An id ends in a number, so it is no keyword.
 * Nor does it start like a direction, which Mermaid would join to that word on the line above.
 */
export function idsFor(
  names: readonly (readonly [key: string, name: string])[],
): Map<string, string> {
  const stemOf = (name: string): string =>
    name.replace(/[^A-Za-z]/g, '').replace(/^(?=$|TB|TD|BT|LR|RL)/i, 'n');
  return new Map(names.map(([key, name], index) => [key, `${stemOf(name)}${index}`]));
}

/** Each item alone, but for the loops on one box: Mermaid 11 would draw only the last of those. */
export function withLoopsJoined<Item>(
  items: readonly Item[],
  loopOf: (item: Item) => string | null,
): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = loopOf(item) ?? item;
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
