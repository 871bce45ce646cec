import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'

export const COMMAND = 'dist-cli/crosshatch.js'

/** Runs the built command to its end. */
export const crosshatch = (args, input = '') =>
  spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: 'utf8', timeout: 100_000 })

const scratch = mkdtempSync(join(tmpdir(), 'crosshatch-'))
afterAll(() => rmSync(scratch, { recursive: true }))

export const newFolder = () => mkdtempSync(join(scratch, 'folder-'))

export function fileOf(content) {
  const file = join(newFolder(), 'file')
  writeFileSync(file, content)
  return file
}
