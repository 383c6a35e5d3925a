import css from '@eslint/css';
import js from '@eslint/js';
import tscompat from '@koddsson/eslint-plugin-tscompat';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { readFileSync } from 'node:fs';
import typescript from 'typescript-eslint';

const { browserslist } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));

export default defineConfig(
  globalIgnores(['dist', 'site', '**/build', '**/target']),
  {
    files: ['**/*.{js,ts}'],
    extends: [js.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked, typescript.configs.strict],
    languageOptions: { parserOptions: { projectService: true } },
  },
  // What runs in a browser must run in the oldest ones that package.json lists.
  {
    files: ['{js,www}/**/*.ts'],
    ignores: ['js/cli/**'],
    plugins: { tscompat },
    rules: { 'tscompat/tscompat': ['error', { browserslist }] },
  },
  {
    files: ['www/**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: {
      'css/use-baseline': [
        'error',
        {
          available: 2022,
          // The oldest browsers have these too, or lose only polish without them.
          allowProperties:
            `accent-color box-decoration-break contain-intrinsic-height container-type
            content-visibility forced-color-adjust outline print-color-adjust resize scrollbar-color
            scrollbar-gutter scrollbar-width user-select overflow-anchor text-size-adjust`.split(
              /\s+/,
            ),
          allowSelectors: ['has', 'marker', 'selection'],
          allowFunctions: ['color-mix'],
          allowUnits: ['cqh', 'lh'],
        },
      ],
    },
  },
);
