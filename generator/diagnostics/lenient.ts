// The errors that are only warnings for a model written for Java, each with what is done instead.

import type { DiagnosticCode } from './catalogue.js';

export const WHEN_LENIENT: Partial<Record<DiagnosticCode, string>> = {
  unsupported: 'It is left out.',
  'missing-file': 'It is left out.',
  'java-field': 'It is left out.',
  'java-import': 'It is left out.',
  'stray-participant': 'It is left out.',
  'unknown-type': 'It is taken as `unknown`.',
  'unstorable-type': 'It is taken as `unknown`.',
  'unknown-state': 'It is taken as an empty state.',
};
