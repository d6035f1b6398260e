import { test } from 'vitest';
import { expectResultOrDiagnostic, mutantsOf, smallModels } from './mutants.js';

test('a mutated model gives a result or a diagnostic', () => {
  expectResultOrDiagnostic(mutantsOf(smallModels, 200, 1));
});
