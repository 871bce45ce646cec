import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { expect, onTestFinished } from 'vitest'
import { startClassroom } from '#scripts/client.ts'
import { newFolder } from '../cli/support.ts'

/** The first group that `pattern` finds in a page of the docs. */
export function quoteDocs(page, pattern) {
  const text = readFileSync(`docs/${page}`, 'utf8')
  expect(text).toMatch(pattern)
  return pattern.exec(text)[1]
}

/** Puts this test's addresses and files in place of an example's. Each of those must be there. */
export function adapt(example, replacements) {
  return Object.entries(replacements).reduce((text, [old, own]) => {
    expect(text).toContain(old)
    return text.replace(old, own)
  }, example)
}

/** Starts a program, and waits until its log says that it is ready. It ends with the test. */
export async function startProgram(command, args, readyText) {
  const child = spawn(command, args, { stdio: ['ignore', 'ignore', 'pipe'] })
  const exited = once(child, 'exit')
  onTestFinished(() => (child.kill(), exited))
  let log = ''
  await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error(`${command} did not start.\n${log}`)), reject)
    child.stderr.on('data', (chunk) => (log += chunk).includes(readyText) && resolve())
  })
}

/** Starts `crosshatch classroom`. It ends with the test. */
export async function runClassroom({ folder = newFolder(), databaseUrl }) {
  const server = await startClassroom(folder, { databaseUrl })
  onTestFinished(() => server.stop())
  return server
}
