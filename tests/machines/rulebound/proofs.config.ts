import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { include: ['tests/machines/rulebound/*.proof.ts'], testTimeout: 120_000 },
})
