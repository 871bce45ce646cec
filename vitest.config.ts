import { defineConfig } from 'vitest/config'

/**
 * These search or play thousands of games, lay out large charts or start many servers, so they run under `npm run test:long`.
 * `npm test` runs all the others.
 */
const LONG = [
  'packages/visualizer/tests/cli/*.test.ts',
  'packages/visualizer/tests/diagram/distinct.test.ts',
  'packages/visualizer/tests/diagram/{large,layout}.test.ts',
  'tests/cli/new-database.test.ts',
  'tests/hosting/*.test.ts',
  'tests/machines/properties.test.ts',
  'tests/machines/rulebound/solver.test.ts',
  'tests/machines/tic-tac-toe/daily/all-proofs.test.ts',
  'tests/machines/tic-tac-toe/{coach-large-boards,coach-truth,engines}.test.ts',
  'tests/server/full-bank.test.ts',
  'tests/server/silence.test.ts',
  'tests/scripts/layouts.test.ts',
]

// A timeout only ends a hang: speed is measured by `npm run bench`, never by a test.
const limits = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 100_000 } } }

export default defineConfig({
  test: {
    globalSetup: 'tests/server/postgres.ts',
    projects: [
      {
        test: { ...limits, name: 'main', include: ['{tests,packages/*/tests}/**/*.test.ts'], exclude: LONG },
      },
      { test: { ...limits, name: 'long', include: LONG, globalSetup: 'tests/hosting/setup.ts' } },
    ],
  },
})
