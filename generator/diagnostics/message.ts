// The shape of one entry in the catalogue of diagnostics.

export type Severity = 'error' | 'warning';

export interface Message<Details> {
  readonly severity: Severity;
  /** What is wrong, as a full sentence. */
  readonly message: (details: Details) => string;
  /** What to do about it. */
  readonly suggestion: (details: Details) => string;
}

type Wording<Details> = string | ((details: Details) => string);
type NoDetails = Record<string, never>;

function entry<Details>(
  severity: Severity,
  message: Wording<Details>,
  suggestion: Wording<Details>,
): Message<Details> {
  return {
    severity,
    message: typeof message === 'string' ? () => message : message,
    suggestion: typeof suggestion === 'string' ? () => suggestion : suggestion,
  };
}

export function error<Details = NoDetails>(
  message: Wording<Details>,
  suggestion: Wording<Details>,
): Message<Details> {
  return entry('error', message, suggestion);
}

export function warning<Details = NoDetails>(
  message: Wording<Details>,
  suggestion: Wording<Details>,
): Message<Details> {
  return entry('warning', message, suggestion);
}
