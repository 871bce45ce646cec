import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import boundaries from 'eslint-plugin-boundaries'
import cypress from 'eslint-plugin-cypress'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

/** @type {(from: string, ...to: string[]) => object} */
const may = (from, ...to) => ({
  from: { element: { type: from } },
  allow: { to: { element: { types: to } } },
})

const ownGame = { type: 'game-machines', captured: { game: '{{ from.element.captured.game }}' } }
const ticTacToe = { type: 'game-machines', captured: { game: 'tic-tac-toe' } }

export default defineConfig(
  { ignores: ['**/dist', 'dist-cli', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  { languageOptions: { globals: { ...globals.browser, ...globals.node, __ABOUT__: 'readonly' } } },
  {
    files: ['{machines,src,scripts,packages/*/src,packages/*/build}/**/*.{ts,vue}', '**/vite.config.ts'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { parser: ts.parser, projectService: true, extraFileExtensions: ['.vue'] },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    // The searches index typed arrays in their hottest loops.
    files: ['machines/*/{opponent,engine}/**', 'scripts/tune/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    // ESLint cannot see the types inside an imported .vue file; vue-tsc checks those.
    files: ['src/main.ts', 'src/games/*/{card,index}.ts', 'packages/visualizer/src/embed/index.ts'],
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access', 'return'].map((rule) => [
        `@typescript-eslint/no-unsafe-${rule}`,
        'off',
      ]),
    ),
  },
  {
    // Rules that need types make ESLint check the project afresh for each component. vue-tsc checks them once.
    files: ['**/*.vue'],
    extends: [ts.configs.disableTypeChecked],
    languageOptions: { parser: (await import('vue-eslint-parser')).default },
    rules: {
      'vue/require-default-prop': 'off',
      // Words belong in a catalogue. Only signs and proper names may stand in a template.
      'vue/no-bare-strings-in-template': [
        'error',
        { allowlist: [...'()[]{}:,./·×→+−-', 'Cross', 'hatch', 'Baba Is You'] },
      ],
    },
  },
  // The letters in these pictures are drawings.
  { files: ['src/games/*/CardArt.vue'], rules: { 'vue/no-bare-strings-in-template': 'off' } },
  {
    files: ['{machines,src}/**/*.{ts,vue}'],
    plugins: { boundaries },
    settings: {
      'import/resolver': { typescript: {} },
      'boundaries/elements': [
        { type: 'core', pattern: 'machines/core' },
        { type: 'shell-machines', pattern: 'machines/app' },
        { type: 'game-machines', pattern: 'machines/*', capture: ['game'] },
        { type: 'game-views', pattern: 'src/games/*', capture: ['game'] },
        { type: 'registry', pattern: 'src/games' },
        ...['ui', 'guides', 'locales', 'actors', 'storage', 'shell', 'server', 'cli'].map((type) => ({
          type,
          pattern: `src/${type}`,
        })),
      ],
    },
    rules: {
      'boundaries/dependencies': [
        'error',
        {
          default: 'disallow',
          policies: [
            may('shell-machines', 'core'),
            may('game-machines', 'core'),
            may('locales', 'core', 'shell-machines'),
            may('guides', 'core', 'locales'),
            may('ui', 'core', 'locales'),
            may('game-views', 'core', 'ui', 'locales', 'actors', 'registry', 'guides'),
            { from: { element: { type: 'game-views' } }, allow: { to: { element: ownGame } } },
            may('registry', 'core', 'ui', 'locales', 'game-views'),
            may('storage', 'core', 'shell-machines'),
            may('actors', 'core', 'shell-machines', 'storage', 'registry', 'ui'),
            // The daily puzzle keeps records of its own, beside the saves of the games.
            { from: { element: { type: 'actors' } }, allow: { to: { element: ticTacToe } } },
            may(
              'shell',
              'core',
              'shell-machines',
              'actors',
              'guides',
              'ui',
              'locales',
              'storage',
              'registry',
            ),
            // These two take only a game's text from its folder.
            may('server', 'core', 'game-machines', 'game-views', 'locales'),
            may('cli', 'core', 'game-machines', 'game-views', 'server', 'locales'),
          ],
        },
      ],
    },
  },
  {
    // Time, randomness and storage reach the machines only as input and provided actors.
    files: ['machines/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...'window document navigator location localStorage sessionStorage indexedDB fetch'.split(' '),
        ...'Date performance setTimeout setInterval crypto process globalThis'.split(' '),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-imports': ['error', { patterns: ['vue', '@xstate/vue', 'node:*'] }],
    },
  },
  {
    files: ['machines/*/{rules,opponent,engine}/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['vue', '@xstate/vue', 'node:*', 'xstate'] }] },
  },
  {
    // The page has one actor system, so that the panel can show all of it. The command runs apart from it, and so do the panel's replays.
    files: ['{machines,src}/**/*.{ts,vue}'],
    ignores: ['src/main.ts', 'src/cli/**', 'src/guides/replay.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          paths: Object.entries({
            xstate: ['createActor', 'interpret', 'Actor'],
            '@xstate/vue': ['useMachine', 'useActor', 'useActorRef'],
          }).map(([name, importNames]) => ({
            name,
            importNames,
            allowTypeImports: true,
            message: 'Only src/main.ts starts a root actor. Invoke or spawn this one from a chart.',
          })),
        },
      ],
    },
  },
  {
    files: ['{machines,src,scripts}/**/*.{ts,vue}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: String.raw`ImportDeclaration[source.value=/(^|\u002F)packages\u002F/]`,
          message: 'Import the visualizer by its package name, through an export that anyone may use.',
        },
      ],
    },
  },
  { files: ['cypress/**'], extends: [cypress.configs.recommended] },
  prettier,
)
