import { test } from 'vitest';
import { expectResultOrDiagnostic, mutantsOf, shippedFiles, smallModels } from './mutants.js';

const LONG = { timeout: 900_000 };

test.each([2, 3, 4])(
  'small models, mutated with the seed %i, give a result or a diagnostic',
  LONG,
  (seed) => {
    expectResultOrDiagnostic(mutantsOf(smallModels, 2500, seed));
  },
);

test('so do the files of the models that we ship', LONG, () => {
  expectResultOrDiagnostic(mutantsOf([...shippedFiles, ...smallModels.slice(0, 30)], 1000, 5));
});
