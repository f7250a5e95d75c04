import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const untyped = ['**/*.test.ts', '**/test/**', '**/*.js', '**/*.mjs', '**/*.cjs'];

export default defineConfig(
  { ignores: ['**/dist/**', '.tools/**', '.nx/**'] },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    plugins: { '@nx': nx },
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints: [
            { sourceTag: 'type:testing', onlyDependOnLibsWithTags: [] },
            { sourceTag: 'type:sdk', onlyDependOnLibsWithTags: ['type:testing'] },
            { sourceTag: 'type:apis', onlyDependOnLibsWithTags: ['type:sdk', 'type:testing'] },
            { sourceTag: 'type:app', onlyDependOnLibsWithTags: ['type:sdk', 'type:apis', 'type:testing'] },
            { sourceTag: 'type:tool', onlyDependOnLibsWithTags: ['type:sdk', 'type:apis', 'type:testing'] },
          ],
        },
      ],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true, allowBoolean: true }],
    },
  },
  {
    files: ['{apps,examples}/*/src/**/*.ts'],
    ignores: untyped,
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'mode', message: "Use the pass's view and host, or the operator's `assumes`." },
        { property: 'informer', message: 'Read through a view: in a pass, or with `follow`.' },
        { object: 'cache', property: 'follow', message: 'Use `follow`.' },
      ],
    },
  },
  {
    files: ['apps/*/src/**/gather.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: '@operators/core', importNames: ['Pass', 'PassTools'], message: 'Take a ReadPass or ReadTools.' },
      ],
    },
  },
  {
    files: untyped,
    extends: [tseslint.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off', 'no-undef': 'off' },
  },
);
