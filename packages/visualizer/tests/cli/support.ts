import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'

export const COMMAND = join(import.meta.dirname, '../../bin/statechart.js')

/** Runs the built command to its end. */
export const statechart = (args, options) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', maxBuffer: Infinity, ...options })

const scratch = mkdtempSync(join(tmpdir(), 'statechart-'))
afterAll(() => rmSync(scratch, { recursive: true }))

export const newFolder = () => mkdtempSync(join(scratch, 'project-'))
