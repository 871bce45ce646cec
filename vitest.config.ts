import { defineConfig } from 'vitest/config'

// The timeout only ends a hang: speed is measured by `npm run bench`, never by a test.
export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/server/postgres.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
