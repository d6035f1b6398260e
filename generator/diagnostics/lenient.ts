// How the severities differ for a model written for Java.

import type { DiagnosticCode } from './catalogue.js';
import type { Diagnostic } from './report.js';

/** The warnings that Umple refuses a model for. */
export const ERRORS_WHEN_LENIENT: ReadonlySet<DiagnosticCode> = new Set<DiagnosticCode>([
  'constant-without-zero',
  'mismatched-comparison',
  'repeated-key-member',
  'starts-in-final',
  'state-named-history',
]);

/** The errors that are only warnings, each with what is done instead. */
export const WHEN_LENIENT: Partial<Record<DiagnosticCode, string>> = {
  unsupported: 'It is left out.',
  'missing-file': 'It is left out.',
  'extra-brace': 'It is left out, with any indented text after it.',
  'java-field': 'It is left out.',
  'java-import': 'It is left out.',
  'stray-participant': 'It is left out.',
  'unknown-type': 'It is taken as `unknown`.',
  'unstorable-type': 'It is taken as `unknown`.',
  'unknown-state': 'It is taken as an empty state.',
  'unknown-key-member': 'It is left out of the key.',
  'initial-value-type': 'The value is left out.',
};

const JAVA_CODE = new RegExp(
  [
    /\b(int|long|double|float|boolean|char|[A-Z]\w*)(<[^<>]*>|\[\])? +\w+ *[=;:]/,
    /\bSystem\.\w|\bnew +[A-Z]|\.(equals|size|isEmpty|compareTo|length)\(/,
    /\bcatch *\(\w+ +\w|\b(Thread|Calendar|Collections|Integer|Objects|Arrays)\.\w/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
const JAVA_TYPE =
  /`(java\.[\w.]+|Serializable|Runnable|Comparable|Thread|Calendar|Hash(Map|Set)|Local(Date|Time|DateTime)|\w+Exception)`/;

function looksLikeJava({ code, message, excerpt, column }: Diagnostic): boolean {
  if (code === 'no-typescript-body') return /\bJava\b/.test(message);
  if (code.startsWith('java-') || code === 'new-entity' || JAVA_TYPE.test(message)) return true;
  if (!['invalid-code', 'unknown-name', 'type-error'].includes(code)) return false;
  // A one-line class has attributes on the line too, so only the statement at fault counts.
  const start = excerpt.slice(0, column - 1).search(/[^{};]*$/);
  return JAVA_CODE.test(/^[^{};]*;?/.exec(excerpt.slice(start))![0]);
}

/** The first fault that looks like Java also says that there is a flag for it. */
export function suggestingLenient(diagnostics: Diagnostic[]): Diagnostic[] {
  const first = diagnostics.find(looksLikeJava);
  const hint = 'If this model was written for Java, use `--lenient`.';
  return diagnostics.map((one) =>
    one === first ? { ...one, message: `${one.message} ${hint}` } : one,
  );
}
