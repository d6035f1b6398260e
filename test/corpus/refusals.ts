// Judges whether a model that Umple refuses is refused here for the same cause.

import type { DiagnosticCode } from '../../generator/diagnostics/catalogue.js';
import type { Diagnostic } from '../../generator/diagnostics/report.js';
import { NOT_REFUSED, UMPLE_NUMBERS } from '../../generator/diagnostics/umple.js';

export type Verdict =
  | { readonly kind: 'refused' }
  | { readonly kind: 'excepted'; readonly number: number; readonly reason: string }
  | { readonly kind: 'wrong'; readonly problem: string };

type Told = Pick<Diagnostic, 'severity' | 'code' | 'excerpt'>;

/** Faults that Umple files under another heading. Each counts only on a line that shows it. */
const FILED_OTHERWISE = [
  // It takes the rest of `0..1..2` for the name of a class.
  { number: 5, code: 'misspelt-range', line: /\.\.\w+\.\./ },
  // Any item of a list that is no value.
  { number: 81, code: 'unknown-name', line: /\[\]\s*\w+\s*=\s*\{/ },
  // It takes an association that repeats both roles of another for a narrowing of it.
  { number: 181, code: 'duplicate-role', line: /[a-z]\w*\s*--\s*[\d.*]+\s*\w+\s+\w+/ },
];

function answers({ code, excerpt }: Told, number: number): boolean {
  return (
    UMPLE_NUMBERS[code as DiagnosticCode]?.includes(number) ||
    FILED_OTHERWISE.some(
      (one) => one.number === number && one.code === code && one.line.test(excerpt),
    )
  );
}

/** An exception holds only for a model whose text shows its construct, and that has no error. */
export function judgeRefusal(
  umpleErrors: readonly number[],
  diagnostics: readonly Told[],
  text: string,
): Verdict {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.some((error) => umpleErrors.some((number) => answers(error, number))))
    return { kind: 'refused' };

  const reasons = umpleErrors.map(
    (number) =>
      NOT_REFUSED.find(({ numbers, sign }) => numbers.includes(number) && sign.test(text))?.reason,
  );
  const [number] = umpleErrors;
  if (number !== undefined && errors.length === 0 && reasons.every(Boolean))
    return { kind: 'excepted', number, reason: reasons[0]! };

  const codes = new Set(errors.map(({ code }) => code));
  const here = codes.size === 0 ? 'it is accepted' : `the errors are ${[...codes].join(', ')}`;
  return {
    kind: 'wrong',
    problem: `Umple refuses it with ${umpleErrors.join(', ')}, and here ${here}.`,
  };
}
