// Judges whether a model that Umple refuses is refused here for the same cause.

import type { DiagnosticCode } from '../../generator/diagnostics/catalogue.js';
import type { Diagnostic } from '../../generator/diagnostics/report.js';
import { NOT_REFUSED, UMPLE_NUMBERS } from '../../generator/diagnostics/umple.js';

export type Verdict =
  | { readonly kind: 'refused' }
  | { readonly kind: 'excepted'; readonly number: number; readonly reason: string }
  | { readonly kind: 'wrong'; readonly problem: string };

export function judgeRefusal(
  umpleErrors: readonly number[],
  diagnostics: readonly Pick<Diagnostic, 'severity' | 'code'>[],
): Verdict {
  const codes = new Set(
    diagnostics.filter(({ severity }) => severity === 'error').map(({ code }) => code),
  );
  const answered = [...codes].flatMap((code) => UMPLE_NUMBERS[code as DiagnosticCode] ?? []);
  if (umpleErrors.some((number) => answered.includes(number))) return { kind: 'refused' };

  const reasons = umpleErrors.map(
    (number) => NOT_REFUSED.find(({ numbers }) => numbers.includes(number))?.reason,
  );
  const [number] = umpleErrors;
  if (number !== undefined && reasons.every(Boolean))
    return { kind: 'excepted', number, reason: reasons[0]! };

  const here = codes.size === 0 ? 'it is accepted' : `the errors are ${[...codes].join(', ')}`;
  return {
    kind: 'wrong',
    problem: `Umple refuses it with ${umpleErrors.join(', ')}, and here ${here}.`,
  };
}
