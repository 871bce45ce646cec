import { defineConfig } from '@playwright/test'
import { ensureChromium, headlessLaunchOptions } from './scripts/chromium.ts'

// Only the whole browser can say whether the app is installable, so it is installed before any test starts.
ensureChromium()

/** These take minutes together, so they run under `npm run test:long`, and `npm test` runs all the others. */
const LONG = [
  'accessibility',
  'backup-matches',
  'classroom',
  'cypress',
  'double-clicks',
  'history',
  'language',
  'large-boards',
  'layout',
  'links',
  'matches',
  'model',
  'profile',
  'puzzle-layout',
  'quick-games',
  'reconnect',
  'repeats',
  'rulebound',
  'screens',
  'seats',
  'sizes',
  'slips',
  'tabs',
  'undo',
  'update',
  'upgrade',
  'walkthrough',
  'word-lists',
].map((name) => `**/${name}.spec.ts`)

export default defineConfig({
  projects: [
    { name: 'main', testDir: 'tests/browser', testMatch: '*.spec.ts', testIgnore: LONG },
    { name: 'long', testDir: 'tests/browser', testMatch: LONG },
    { name: 'visualizer', testDir: 'packages/visualizer/tests/browser', testMatch: '*.spec.ts' },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A timeout only ends a hang. One wait may cover the caching of the whole site, which is slow on a busy machine.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: 'dot',
  use: {
    launchOptions: headlessLaunchOptions(),
    viewport: { width: 1440, height: 900 },
    actionTimeout: 60_000,
    // A click waits for its target to stop moving. The tests of play itself turn motion on again.
    reducedMotion: 'reduce',
    // Precaching the whole site takes longer than most tests do. Those about offline use allow it again.
    serviceWorkers: 'block',
  },
})
