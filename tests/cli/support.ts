import { spawnSync } from 'node:child_process'

export const COMMAND = 'dist-cli/crosshatch.js'

/** Runs the built command to its end. */
export const crosshatch = (args, input = '') =>
  spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: 'utf8', timeout: 100_000 })
