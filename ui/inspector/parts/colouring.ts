// Marks the comments, strings and keywords of a model's text, a line at a time.

import { html } from 'lit';

const LONGEST_LINE = 1000;

const KEYWORDS =
  'class trait interface enum association isA use import const immutable lazy unique ' +
  'singleton abstract entry exit do end final after at when by else in refuse visible editable';
const TOKEN = new RegExp(
  `(//.*|"(?:[^"\\\\]|\\\\.)*"|'[^']*'|->|(?<![.\\w])(?:${KEYWORDS.replaceAll(' ', '|')})\\b)`,
);

/** The marked pieces are spans of the class `comment`, `text` or `keyword`. */
export function coloured(line: string): unknown[] {
  return line
    .slice(0, LONGEST_LINE)
    .split(TOKEN)
    .map((text, index) => {
      if (index % 2 === 0) return text;
      const kind = { '/': 'comment', '"': 'text', "'": 'text' }[text.charAt(0)] ?? 'keyword';
      return html`<span class=${kind}>${text}</span>`;
    });
}
