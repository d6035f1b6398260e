import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';
import { importRule } from './scripts/import-rule.js';

const UNTYPED = ['test/**', '*.config.*'];

export default defineConfig(
  globalIgnores(['**/dist/', '.scratch/']),
  js.configs.recommended,
  {
    name: 'source',
    files: ['**/*.{ts,js}'],
    ignores: UNTYPED,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname },
    },
    plugins: { ruleloom: { rules: { imports: importRule } } },
    rules: {
      'ruleloom/imports': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],

      // The type check finds these.
      'no-undef': 'off',
      '@typescript-eslint/no-unused-vars': 'off',

      // These are matters of taste, and find no faults.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-meaningless-void-operator': 'off',
      '@typescript-eslint/no-unnecessary-type-parameters': 'off',
      '@typescript-eslint/unified-signatures': 'off',
      '@typescript-eslint/no-invalid-void-type': 'off',
      '@typescript-eslint/no-dynamic-delete': 'off',
    },
  },
  {
    name: 'generated code, which holds the expressions of a model as they were written',
    files: ['generated/**'],
    rules: {
      eqeqeq: 'off',
      '@typescript-eslint/no-unnecessary-condition': 'off',
      '@typescript-eslint/no-unnecessary-type-assertion': 'off',
      '@typescript-eslint/no-unnecessary-template-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': 'off',
      '@typescript-eslint/no-empty-object-type': 'off',
    },
  },
  {
    name: 'tests and settings, which have no types',
    files: ['**/*.{ts,js}'].flatMap((source) => UNTYPED.map((untyped) => [source, untyped])),
    extends: [typescript.configs.recommended],
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      '@typescript-eslint/no-explicit-any': 'off',
      // A test may read a property only to have the read tracked, or refused.
      '@typescript-eslint/no-unused-expressions': 'off',
      'no-restricted-properties': [
        'error',
        ...['describe', 'it', 'test'].map((object) => ({ object, property: 'only' })),
      ],
    },
  },
);
