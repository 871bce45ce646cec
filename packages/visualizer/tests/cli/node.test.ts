import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readRecording } from '../../src/saved/read.ts'
import { newFolder } from './support.ts'

const MODULES = join(import.meta.dirname, '../../../../node_modules')
const DEFAULT = 'statechart-recording.json'
const env = { PATH: process.env.PATH, NO_COLOR: '1' }

const MACHINE = `
  import { createActor, createMachine } from 'xstate'
  const machine = createMachine({ on: { BREAK: { actions: () => { throw new Error('It broke') } } } })`

function project(files) {
  const cwd = newFolder()
  symlinkSync(MODULES, join(cwd, 'node_modules'), 'junction')
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
  return cwd
}

const program = (options, code) => `${MACHINE}
  import { createVisualizer } from 'crosshatch-visualizer'
  const visualizer = createVisualizer(${options})
  const actor = createActor(machine, { inspect: visualizer.inspect }).start()
  actor.send({ type: 'ONE' })
  ${code}`

function run(options, code = '') {
  const cwd = project({ 'app.mjs': program(options, code) })
  return { cwd, ...spawnSync(process.execPath, ['app.mjs'], { cwd, env, encoding: 'utf8' }) }
}

const eventsIn = (...path) =>
  [...readRecording(readFileSync(join(...path), 'utf8')).tracks].flatMap(({ log }) =>
    log.slice(1).map(({ event }) => event.type),
  )

test.each([
  ['ends', '', 0, ['ONE']],
  ['exits', 'process.exit(7)', 7, ['ONE']],
  ['throws', 'throw new Error("No")', 1, ['ONE']],
  ['is brought down by its actor', 'actor.send({ type: "BREAK" })', 1, ['ONE', 'BREAK']],
  [
    'has two visualizers',
    'createActor(machine, { inspect: createVisualizer().inspect }).start().send({ type: "TWO" })',
    0,
    ['ONE', 'TWO'],
  ],
])('a program that %s leaves its recording, and keeps its exit status', (_, code, wanted, events) => {
  const { cwd, status, stdout, stderr } = run('', code)
  expect([status, stdout]).toEqual([wanted, ''])
  expect(stderr.match(/statechart: recording to/g)).toHaveLength(1)
  expect(stderr).toContain(`"npx statechart open ${DEFAULT}"`)
  expect(eventsIn(cwd, DEFAULT)).toEqual(events)
  expect(readdirSync(cwd).sort()).toEqual(['app.mjs', 'node_modules', DEFAULT])
})

test('the file can be another, or left to save()', () => {
  const named = run('{ file: "out/a.json" }')
  expect([named.stderr, eventsIn(named.cwd, 'out/a.json')]).toEqual(['', ['ONE']])
  const { cwd } = run('{ file: false }', 'await visualizer.save("b.json"); actor.send({ type: "TWO" })')
  expect([existsSync(join(cwd, DEFAULT)), eventsIn(cwd, 'b.json')]).toEqual([false, ['ONE']])
})

test('a file that cannot be written is reported, and does not fail the program', () => {
  expect(run('{ file: "app.mjs/a.json" }')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^statechart: cannot write .*\n$/),
  })
})

test('a server’s file follows its events, and a signal still ends it', async () => {
  const cwd = project({
    'app.mjs': program('', 'process.stdin.on("data", () => actor.send({ type: "TWO" }))'),
  })
  const server = spawn(process.execPath, ['app.mjs'], { cwd, env })
  onTestFinished(() => void server.kill())
  await expect.poll(() => eventsIn(cwd, DEFAULT)).toEqual(['ONE'])
  server.stdin.write('.')
  await expect.poll(() => eventsIn(cwd, DEFAULT)).toEqual(['ONE', 'TWO'])
  server.kill('SIGINT')
  expect(await once(server, 'exit')).toEqual([null, 'SIGINT'])
})

test.each(['forks', 'threads'])(
  'the manual’s lines attach a failed test’s recording in Vitest’s %s',
  (pool) => {
    const manual = readFileSync(join(import.meta.dirname, '../../docs/recordings.md'), 'utf8')
    const cwd = project({
      'recorded.ts': /`recorded\.ts`[^]*?```ts\n([^]*?)```/.exec(manual)[1],
      'a.test.ts': `${MACHINE}
      import { createVisualizer } from 'crosshatch-visualizer'
      import { expect, vi } from 'vitest'
      import { test } from './recorded.ts'
      test('passes', ({ inspect }) => void createActor(machine, { inspect }).start())
      test('fails', ({ inspect }) => {
        createActor(machine, { inspect }).start().send({ type: 'ONE' })
        expect(1).toBe(2)
      })
      test('uses the default file', () => {
        vi.useFakeTimers()
        createActor(machine, { inspect: createVisualizer().inspect }).start().send({ type: 'TWO' })
        expect(vi.getTimerCount()).toBe(0)
      })`,
    })
    const vitest = [join(MODULES, 'vitest/vitest.mjs'), 'run', '--pool', pool, '--no-cache']
    const { stdout, stderr } = spawnSync(process.execPath, vitest, { cwd, env, encoding: 'utf8' })
    expect(stdout).toContain('1 failed | 2 passed')
    expect(eventsIn(/^npx statechart open (.*)/m.exec(stderr)[1])).toEqual(['ONE'])
    const attached = readdirSync(join(cwd, '.vitest-attachments'))
    expect(attached.map((name) => eventsIn(cwd, '.vitest-attachments', name))).toEqual([['ONE']])
    expect(eventsIn(cwd, DEFAULT)).toEqual(['TWO'])
  },
)
