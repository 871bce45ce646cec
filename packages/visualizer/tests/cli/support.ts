import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll } from 'vitest'

export const COMMAND = join(import.meta.dirname, '../../bin/statechart.js')

/** Runs the built command to its end. */
export const statechart = (args, options) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', maxBuffer: Infinity, ...options })

const scratch = mkdtempSync(join(tmpdir(), 'statechart-'))
afterAll(() => rmSync(scratch, { recursive: true }))

export const newFolder = () => mkdtempSync(join(scratch, 'project-'))

/** Makes a project of some files, with nothing installed, and returns its folder. */
export function newProject(files) {
  const cwd = newFolder()
  for (const [name, text] of Object.entries({ 'package.json': '{}', ...files })) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), text)
  }
  return cwd
}
