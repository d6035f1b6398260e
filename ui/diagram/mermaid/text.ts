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

/** Mermaid has many keywords, and few letters for names. An id ends in a number, so it is neither. */
export function idsFor(
  names: readonly (readonly [key: string, name: string])[],
): Map<string, string> {
  return new Map(
    names.map(([key, name], index) => [key, `${name.replace(/[^A-Za-z]/g, '') || 'n'}${index}`]),
  );
}
