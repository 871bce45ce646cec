import { spawnSync } from 'node:child_process'
import { mkdirSync, symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { COMMAND, newProject, statechart } from './support.ts'

const IMPORTS = `import { createActor, createMachine, toPromise } from 'xstate'\n`
const machine = (id) =>
  `createMachine({ id: '${id}', initial: 'a', states: { a: { on: { GO: 'b' } }, b: {} } })`
const EXPORT = `${IMPORTS}export const door = ${machine('door')}\n`

/** Runs `statechart draw` on the first of the files, in a new project that has XState. */
function chart(files, args = ['--format', 'json']) {
  const cwd = newProject(files)
  mkdirSync(join(cwd, 'node_modules'))
  symlinkSync(resolve('node_modules/xstate'), join(cwd, 'node_modules/xstate'), 'junction')

  const command = [COMMAND, 'draw', Object.keys(files)[0], ...args]
  return spawnSync(process.execPath, command, { cwd, encoding: 'utf8', maxBuffer: Infinity })
}

test.each(
  Object.entries({
    CommonJS: { 'm.cjs': `const { createMachine } = require('xstate'); module.exports = ${machine('door')}` },
    'TSX with styles and a default export': {
      'm.tsx': `${IMPORTS}import './m.css'; import { same } from './same'
        export const View = () => <p />; export default same(${machine('door')})`,
      'same.ts': 'export const same = <T>(value: T): T => <T>value',
    },
    'every kind of import, and top-level await': {
      'm.ts': `${IMPORTS}import { d } from './d'; import { o } from './o.js'; import { r } from '#r'
        import { empty } from '@/empty'
        export const door = createMachine({ id: await Promise.resolve(d + o + o + r + empty) })`,
      'd.ts': `export const d: string = 'd'`,
      'o.ts': `export const o: string = 'o'`,
      'lib/r.ts': `export const r: string = 'r'`,
      'lib/empty.ts': `export const empty: string = ''`,
      'package.json': '{ "imports": { "#r": "./lib/r.ts" } }',
      'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
    },
    'paths in a referenced tsconfig': {
      'src/m.ts': `export * from '@/door'`,
      'src/door.ts': EXPORT,
      'tsconfig.json': '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }',
      'tsconfig.app.json': '{ "include": ["src"], "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    },
    'a file that prints, reads, rejects and leaves timers': {
      'm.mjs': `${EXPORT}console.log('a'); console.error('b'); process.stdout.write('c')
        setInterval(() => console.log('d'), 1); Promise.reject(new Error('e'))
        for await (const line of process.stdin) console.log(line)
        await new Promise((done) => setTimeout(done, 20))`,
    },
    'a file that exits': { 'm.js': `${EXPORT}process.exit(3)` },
    'a file that waits for ever': {
      'm.ts': `${EXPORT}setInterval(() => {}, 50); await toPromise(createActor(door).start())`,
    },
    'one machine under several names': {
      'm.ts': `${EXPORT}export default door; export const actor = createActor(door.provide({}))`,
    },
    'an export named machine': { 'm.ts': `${IMPORTS}export const machine = ${machine('door')}` },
    'an export beside a machine that is not exported': { 'm.ts': `${EXPORT}const lamp = ${machine('lamp')}` },
    'an exported actor': { 'm.ts': `${IMPORTS}export const actor = createActor(${machine('door')})` },
    'a machine that is only started': {
      'm.ts': `${IMPORTS}import './other'; createActor(${machine('door')}).start()`,
      'other.ts': `${IMPORTS}createActor(${machine('other')}).start()`,
    },
  }),
)('%s is charted', (_, files) => {
  const { status, stdout, stderr } = chart(files)
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(JSON.parse(stdout).id).toBe('door')
})

const TWO = { 'm.ts': `${EXPORT}export const lamp = ${machine('lamp')}` }

test('--export chooses a machine, and --format how it is written', () => {
  expect(chart(TWO, ['--export', 'lamp']).stdout).toMatch(/^<svg[^]*>lamp<[^]*<\/svg>\n$/)
  expect(chart(TWO, ['--export=door', '--format=mermaid']).stdout).toMatch(
    /^stateDiagram-v2\n[^]*a --> b : GO\n$/,
  )
})

test('a large chart passes whole through the pipes', () => {
  const files = { 'm.ts': `${IMPORTS}export default createMachine({ description: 'é'.repeat(2e6) })` }
  expect(JSON.parse(chart(files).stdout).description).toHaveLength(2e6)
})

test.each([
  [{ 'm.ts': 'export const answer = 42' }, [], 1, /there is no machine in m\.ts/],
  [TWO, [], 2, /several machines \(door, lamp\); choose one with --export/],
  [TWO, ['--export', 'fan'], 2, /no machine named "fan"; it has door, lamp/],
  [{ 'm.js': 'exports.old = { __xstatenode: true }' }, [], 1, /XState 4/],
  [{ 'm.ts': '\nexport const = 1' }, [], 1, /m\.ts:2: .*Unexpected token/],
  [{ 'm.ts': `${IMPORTS}import c from './gone'; createMachine(c)` }, [], 1, /m\.ts:2: .*module "\.\/gone"/],
  [
    { 'm.ts': `${IMPORTS}createMachine((() => { throw new Error('two\\nlines') })())` },
    [],
    1,
    /m\.ts:2: .*two lines/,
  ],
  [TWO, ['--format', 'png'], 2, /--format.*'png' is invalid.*svg, mermaid, json/],
])('refusal %# is one line', (files, args, expected, message) => {
  const { status, stdout, stderr } = chart(files, args)
  expect({ status, stdout }).toEqual({ status: expected, stdout: '' })
  expect(stderr).toMatch(/^statechart: .*\n$/)
  expect(stderr).toMatch(message)
})

test('a missing file is a bad argument, and the help says that code is run', () => {
  expect(statechart(['draw', 'gone.ts'])).toMatchObject({
    status: 2,
    stderr: 'statechart: cannot read gone.ts: there is no such file or folder\n',
  })
  expect(statechart(['draw', '--help']).stdout).toContain('is made from is run')
})
