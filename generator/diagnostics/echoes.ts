// A wrong quote or bracket spoils the reading of its whole line. Only the cause is told.

import type { Diagnostic } from './report.js';

/** Each cause, the likeliest first, and which other errors of its line it explains. */
const CAUSES: readonly (readonly [cause: string, explains: (code: string) => boolean])[] = [
  ['lookalike-character', () => true],
  ['unclosed-string', () => true],
  ['unclosed', (code) => code === 'invalid-code'],
];

export function withoutEchoes(diagnostics: Diagnostic[]): Diagnostic[] {
  const lineOf = ({ file, line }: Diagnostic): string => `${file}:${line}`;
  return CAUSES.reduce((all, [cause, explains]) => {
    const spoilt = new Set(all.filter(({ code }) => code === cause).map(lineOf));
    return all.filter(
      (one) => one.code === cause || !explains(one.code) || !spoilt.has(lineOf(one)),
    );
  }, diagnostics);
}
