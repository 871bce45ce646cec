import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { newProject, statechart } from './support.ts'

const X = `import { assign, createActor, createMachine, setup } from 'xstate';`
const config = (id) => `{ id: '${id}', initial: 'a', states: { a: { on: { GO: 'b' } }, b: {} } }`
const machine = (id) => `createMachine(${config(id)})`
const list = (files, path = '.') => statechart(['list', path], { cwd: newProject(files) })

/** Each of these makes the machine `door`, with the states a and b, on the first line of its first file. */
const DOORS = {
  'an unexported constant': { 'm.ts': `${X} const door = ${machine('door')}` },
  'another name for createMachine': {
    'm.js': `import { createMachine as make } from 'xstate'; make(${config('door')})`,
  },
  'a copy of createMachine': { 'm.js': `${X} const make = createMachine; make(${config('door')})` },
  'a createMachine that is taken out of its setup': {
    'm.js': `${X} const { createMachine: make } = setup({}); make(${config('door')})`,
  },
  'a createMachine in brackets': {
    'm.js': `import * as x from 'xstate'; x['createMachine'](${config('door')})`,
  },
  'new StateMachine': {
    'm.ts': `import { StateMachine } from 'xstate'; export const make = () => new StateMachine(${config('door')})`,
    'other.ts': `import { StateMachine } from 'gone'; new StateMachine({})`,
  },
  'a createMachine that another file exports under a new name': {
    'm.ts': `import { chart as make } from './kit'; export const useDoor = () => make(${config('door')})`,
    'kit/index.ts': `export * from '../m'; export * from './chart'`,
    'kit/chart.ts': `export { createMachine as chart } from 'xstate'`,
    'other.ts': `import { chart } from './pie'; chart({})`,
    'pie.ts': 'export const chart = (data) => data',
  },
  'the createMachine of a setup in another file': {
    'm.ts': `import * as kit from './kit'; kit.define(${config('door')})`,
    'kit.ts': `${X} export const define = setup({}).createMachine`,
  },
  'chance and the clock in its context, and a date that is written out': {
    'm.ts': `${X} const id = new Date(0) instanceof Date && Date.UTC(1970) === 0 ? 'door' : 'wrong'; createMachine({ ...${config('')}, id, context: { seed: Math.floor(Math.random() * 9), key: crypto.randomUUID(), at: new Date().toISOString() } })`,
  },
  'an import from a registry': {
    'm.ts': `import { createMachine } from 'npm:xstate@5'; ${machine('door')}`,
  },
  'an import from an address': {
    'm.js': `import { createMachine } from 'https://cdn.example/xstate@5.19.0'; ${machine('door')}`,
  },
  'a class with an accessor': {
    'm.ts': `${X} class Door { @state() accessor id = 'door'; chart = ${machine('door')} }`,
  },
  'a builder class': {
    'm.ts': `${X} class Builder { states = {}; add(name) { this.states[name] = {}; return this } build() { return createMachine({ id: 'door', type: 'parallel', states: this.states }) } }; new Builder().add('a').add('b').build()`,
  },
  'a builder function': {
    'm.ts': `${X} function begin() { const states = {}; const builder = { add: (name) => ((states[name] = {}), builder), build: () => createMachine({ id: 'door', type: 'parallel', states }) }; return builder }; begin().add('a').add('b').build()`,
  },
  'a method that a subclass replaces': {
    'm.ts': `${X} export class Base { more() { return {} } make() { return createMachine({ id: 'door', initial: 'a', states: { a: {}, ...this.more() } }) } }`,
    'sub.ts': `import { Base } from './m'; class Middle extends Base {}; class Door extends Middle { more() { return { b: {} } } }; new Door().make()`,
  },
  'a factory whose caller adds states to an empty default': {
    'm.ts': `${X} const make = (more = {}) => createMachine({ id: 'door', initial: 'a', states: { a: {}, ...more } }); make({ b: {} })`,
  },
  'a state that is looked up and then changed': {
    'm.ts': `${X} const states = { a: {} }; const a = Object.values(states).find(Boolean); Object.assign(a, { initial: 'b', states: { b: {} } }); createMachine({ id: 'door', initial: 'a', states })`,
  },
  'constants that are handed to other code, and a local with the same name': {
    'm.ts': `${X} import { track } from 'gone'; const names = { first: 'a' }; track(names.first); function other() { const names = {}; names.first = 'b' }; export const make = () => createMachine({ ...${config('door')}, initial: names.first })`,
  },
  'a namespace import': { 'm.mjs': `import * as x from 'xstate'; x.${machine('door')}` },
  'compiled CommonJS': {
    'm.cjs': `const x = require('xstate'); exports.m = (0, x.createMachine)(require('./c').config)`,
    'c.cjs': `exports.config = ${config('door')}`,
  },
  'a factory with destructured arguments': {
    'm.ts': `${X} export const make = ({ api, log: { warn } }, ...rest) => setup({ actions: { warn }, actors: { api } }).${machine('door')}`,
  },
  'a factory with defaults': {
    'm.ts': `${X} export function make({ id = 'door', first = 'a' } = {}, last = 'b') { return createMachine({ id, initial: first, states: { [first]: { on: { GO: last } }, [last]: {} } }) }`,
  },
  'a factory whose caller names the states': {
    'm.ts': `${X} export const make = (id, names) => createMachine({ id, initial: names[0], states: Object.fromEntries(names.map((name) => [name, {}])) })`,
    'use.ts': `import { make as build } from './m'; export function useDoor() { const names = ['a', 'b']; return build('door', names) }`,
  },
  'a function that is given the whole config': {
    'm.ts': `import { define } from './define'; export const door = define(${config('door')})`,
    'define.ts': `${X} export const define = (config) => createMachine(config)`,
  },
  'a method that reads its class': {
    'm.ts': `${X} @Injectable() export class Door extends Base { #first = 'a'; private readonly id: string; constructor(@Inject(API) private api: Api) { super(); this.id = 'door' } get last() { return 'b' } states() { return { [this.#first]: { entry: this.api.open }, [this.last]: {} } } async make() { return createMachine({ id: this.id, initial: this.#first, states: this.states() }) } }`,
  },
  'a React component': {
    'm.tsx': `${X} import { useMemo, useState } from 'react'; export default function Door({ open }: Props) { const [n, setN] = useState(0); if (!open) return <></>; const m = useMemo(() => createMachine({ ...${config('door')}, context: { n, icon: <b /> } }), []); return <p>{m.id}</p> }`,
  },
  'a Vue component': {
    'm.vue': `<script setup lang="ts">${X} const props = defineProps<{ n: number }>(); const { send } = useMachine(createMachine({ ...${config('door')}, context: { n: props.n } }))</script>\n<template><p /></template>`,
  },
  'a Svelte component': {
    'm.svelte': `<script lang="ts">${X} export let n: number; const door = ${machine('door')}</script><p>{n}</p>`,
  },
  'a TypeScript namespace': {
    'm.ts': `export namespace Doors { export const door = ${machine('door')} }\n${X}`,
  },
  'parts in several files, with enums': {
    'm.ts': `import { base, a, Name } from './parts'; export const door = base.createMachine({ id: 'door', initial: Name.A, states: { a, [Name.B]: {} } }).provide({})`,
    'parts/index.ts': `export * from 'gone'; export * from './a.js'; export { default as base } from './base'`,
    'parts/a.ts': `import base from './base'; export const enum Name { A = 'a', B = 'b' }; export const a = base.createStateConfig({ on: { GO: Name.B } })`,
    'parts/base.ts': `${X} export default setup({}).extend({})`,
  },
  'states that statements add': {
    'm.ts': `${X} import { put } from './put'; const states = {}; function add(name) { states[name] = {} }; ['a'].forEach(add); put(states, 'b'); createMachine({ id: 'door', initial: 'a', states }); states.late = {}`,
    'put.ts': `export function put(all, name) { Object.assign(all, { [name]: {} }) }`,
  },
  'states that other files add': {
    'm.ts': `${X} import './a'; import './b'; import { states } from './all'; createMachine({ id: 'door', initial: 'a', states })`,
    'all.ts': `export const states = {}; export const enrol = (name) => { states[name] = {} }`,
    'a.ts': `import { enrol } from './all'; enrol('a')`,
    'b.ts': `import { states as all } from './all'; all.b = {}`,
  },
  'a loop': { 'm.ts': `${X} for (const id of ['door']) createMachine({ ...${config('')}, id })` },
  'a list of configs': { 'm.ts': `${X} [${config('door')}].map(createMachine)` },
  'a config in JSON': {
    'm.ts': `${X} import config from './c.json' with { type: 'json' }; createMachine(config)`,
    'c.json': '{ "id": "door", "initial": "a", "states": { "a": {}, "b": {} } }',
  },
  'paths with a missing extends': {
    'src/m.ts': `${X} import { config } from '@lib/c'; createMachine(config)`,
    'lib/c.ts': `export const config = ${config('door')}`,
    'tsconfig.json': '{ "extends": ["@gone/tsconfig", "./config/base", "./gone.json"], /* a comment */ }',
    'config/base.json': '{ "compilerOptions": { "paths": { "@lib/*": ["../lib/*"] } } }',
  },
  'a workspace package that is not built': {
    'apps/web/m.ts': `${X} import { config } from '@own/charts/door'; createMachine(config)`,
    'package.json': '{ "workspaces": ["apps/*", "packages/*"] }',
    'packages/c/package.json': '{ "name": "@own/charts", "exports": { "./door": "./dist/door.js" } }',
    'packages/c/src/door.ts': `export const config = ${config('door')}`,
  },
  'installed packages': {
    'm.ts': `${X} import { a } from 'common'; import b from 'browser'; createMachine({ id: 'door', initial: 'a', states: { ...a, ...b } })`,
    'node_modules/common/index.js': 'exports.a = { a: {} }',
    'node_modules/browser/package.json': '{ "type": "module", "exports": { "import": "./b.js" } }',
    'node_modules/browser/b.js': 'window.seen = true; export default { b: {} }',
  },
  'what only a bundler or a browser has': {
    'm.ts': `${X} import icon from './gone.svg?url'; import { track } from 'gone'; const saved = JSON.parse(localStorage.getItem('a')); document.title = 'x'; createMachine({ ...${config('door')}, entry: track, context: { saved, icon, url: new URL(import.meta.env.API), size: __DEV__ ? window.innerWidth / 2 : 0, mode: process.env.UNSET ?? 'x' } })`,
  },
}

test.each(Object.entries(DOORS))('list finds the machine of %s', (_, files) => {
  const stdout = `${Object.keys(files)[0]}:1 door 2 states\n`
  expect(list(files)).toMatchObject({ status: 0, stdout, stderr: '' })
})

test.each([
  ['process.platform', `const first = process.platform === 'darwin' ? 'b' : 'a'`],
  ['process.argv', `const first = process.argv.includes('--open') ? 'b' : 'a'`],
  ['Math.random()', `const first = Math.random() < 0.5 ? 'b' : 'a'`],
  ['Date.now()', `const first = Date.now() > 4e12 ? 'b' : 'a'`],
  ['new Date().getHours()', `const first = new Date().getHours() / 12 >= 1 ? 'b' : 'a'`],
  ['performance.now()', `const first = ['a', 'b'][Math.round(performance.now() / 1e9)] ?? 'a'`],
  ['first, a variable', `let first = 'a'; export function choose(name) { first = name }`],
])('a chart that depends on %s is not drawn in silence', (what, before) => {
  const make = `export const make = () => createMachine({ ...${config('door')}, initial: first })`
  const { stdout, stderr } = list({ 'm.ts': `${X} ${before}; ${make}` })
  expect(stdout).toBe('m.ts:1 door 2 states\n')
  expect(stderr).toContain(`m.ts:1: the chart of door may be wrong: the root state depends on ${what}`)
})

test('a part that other code may have filled in is not drawn empty in silence', () => {
  const make = (on) => `createMachine({ initial: 'a', states: { a: { on: ${on} }, b: {} } })`
  const cases = {
    'constructor.ts': `class Door { on = {}; constructor() { this.on.GO = 'b'; ${make('this.on')} } }`,
    'fallback.ts': make('{ ...(window.events ?? {}) }'),
    'helper.ts': `import { put } from 'gone'; const all = { on: {} }; put(all.on, 'GO'); ${make('all.on')}`,
    'registry.ts': `const on = {}; export const enrol = (type) => { on[type] = 'b' }; export default () => ${make('on')}`,
    'subclass.ts': `class Base { on = {}; make() { return ${make('this.on')} } }; export class Door extends Base { on = { GO: 'b' } }`,
    'unset.ts': `let on; export function begin() { on = { GO: 'b' } }; export default () => ${make('on')}`,
  }
  const { stderr } = list(Object.fromEntries(Object.entries(cases).map(([name, text]) => [name, X + text])))
  expect(stderr.match(/\S+(?=:1: the chart of \S+ may be wrong: the state a )/g)).toEqual(Object.keys(cases))
})

test('a line is that of createMachine, in either script of a component, and nested states are counted', () => {
  const nested = `{ id: 'deep', initial: 'a', states: { a: ${config('inner')} } }`
  const { stdout } = list({
    'a.ts': `${X}\ntype T = {\n}\nsetup({\n}).createMachine(${nested})`,
    'b.vue': `<template>\n</template>\n<script>\n${X}\n${machine('one')}\n</script>\n\n<script setup>\n${machine('two')}\n</script>`,
  })
  expect(stdout).toBe('a.ts:5 deep 3 states\nb.vue:5 one 2 states\nb.vue:9 two 2 states\n')
})

test('packages, build output, ignored files and tests are passed over unless they are named', () => {
  const text = `${X} ${machine('door')}`
  const names = [
    'node_modules/a/m.js',
    'dist/m.js',
    '.next/m.js',
    'made/m.js',
    'src/m.gen.ts',
    'src/m.test.ts',
    'src/build/m.ts',
  ]
  const cwd = newProject({
    ...Object.fromEntries(names.map((name) => [name, text])),
    '.gitignore': '/made\n',
    'src/.gitignore': '*.gen.ts',
  })
  expect(statechart(['list', '.'], { cwd })).toMatchObject({
    stdout: 'src/build/m.ts:1 door 2 states\n',
    stderr: 'statechart: test files are read only when named: src/m.test.ts\n',
  })
  for (const path of ['made', 'src/m.test.ts'])
    expect(statechart(['list', path], { cwd }).stdout).toContain(path)
})

test('what cannot be read is reported with its line, and does not stop the rest', () => {
  const { status, stdout, stderr } = list({
    'a.ts': `${X}\nconst = ${machine('a')}`,
    'b.ts': `${X}\n\ncreateMachine((() => { for (;;); })())`,
    'c.ts': `${X} createMachine(process.exit(1))`,
    'd.ts': `${X} createMachine(process.reallyExit(7))`,
    'e.ts': `${X} import config from 'gone'; createMachine(config)`,
    'f.ts': `import { createMachine } from 'robot3'; createMachine({})`,
    'g.ts': `${X} for (;;); process.exit(1); throw new Error(); ${machine('door')}`,
  })
  expect({ status, stdout }).toEqual({ status: 0, stdout: 'g.ts:1 door 2 states\n' })
  expect(stderr.trim().split('\n')).toEqual(
    [
      /a.ts:2: .*Unexpected token/,
      /b.ts:3: .*still running/,
      /c.ts:1: .*not allowed/,
      /d.ts:1: .*status 7/,
      /e.ts:1: .*missing module "gone"/,
      /f.ts:1: .*"robot3"/,
    ].map((line) => expect.stringMatching(line)),
  )
})

test.each([
  [{ 'package.json': '{ "dependencies": { "xstate": "^4.38.0" } }' }, `${X} ${machine('a')}`],
  [{}, `${X} createMachine({ on: { GO: { cond: 'may' } } })`],
  [{}, `import { Machine } from 'xstate'; Machine({})`],
  [{}, `const { Machine } = require('xstate'); Machine({})`],
])('XState 4 gets one line (%#)', (files, text) => {
  expect(list({ ...files, 'a.js': text, 'b.js': text })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^statechart: a.js:1: .*1 more.*XState 4, and only XState 5.*\n$/),
  })
})

describe('a stand-in that reaches the structure is named, with its line', () => {
  const inA = (text) => `states: { a: { ${text} }, b: {} }`
  const cases = {
    key: 'states: { a: {}, [gone.B]: {} }',
    event: inA(`on: { [gone.GO.toUpperCase()]: 'b' }`),
    target: inA('on: { GO: { target: `#${gone.B}` } }'),
    transition: inA('on: { GO: gone.go }'),
    initial: inA('initial: gone.first, states: { c: {} }'),
    delay: inA(`after: { [gone.MS]: 'b' }`),
    arithmetic: inA(`after: { [gone.S * 1000]: 'b' }`),
    spreadStates: 'states: { a: {}, ...gone.states }',
    spreadEvents: inA('on: { ...gone.events }'),
    spreadState: inA('...gone.common'),
    wholeState: 'states: { a: gone.a }',
    invoke: inA('invoke: gone.load()'),
    mapped: 'states: { a: {}, ...Object.fromEntries(gone.steps.map((step) => [step, {}])) }',
    keys: 'states: { a: {}, ...Object.fromEntries(Object.keys(gone.steps).map((step) => [step, {}])) }',
    filtered: `states: Object.fromEntries(['a', 'b'].filter((step) => step === 'a' || gone.on[step]).map((step) => [step, {}]))`,
    ternary: inA(`on: { GO: gone.isOn ? 'a' : 'b' }`),
    both: 'states: { a: {}, ...(gone.one && gone.two && { b: {} }) }',
    equal: `states: { a: {}, ...(gone.mode === 'dev' ? { b: {} } : {}) }`,
    greater: `states: { a: {}, ...(gone.count > 5 ? { b: {} } : {}) }`,
    awaited: `states: await (async () => { await 0; return gone.isOn ? { a: {}, b: {} } : { a: {} } })()`,
    kind: `states: { a: {}, ...(typeof gone.bridge === 'undefined' ? {} : { b: {} }) }`,
    included: `states: { a: {}, ...(['dev'].includes(gone.mode) ? { b: {} } : {}) }`,
    table: 'states: { a: {}, ...{ dev: { b: {} } }[gone.mode] }',
    switched: `states: (() => { switch (gone.mode) { case 1: return { a: {} }; case 2: return { a: {}, b: {} }; default: return { a: {} } } })()`,
  }
  const files = Object.entries(cases).map(([name, text]) => [
    `${name}.ts`,
    `${X} import { gone } from 'gone'\ncreateMachine({ initial: 'a',\n${text} })`,
  ])
  let result
  test.each(Object.keys(cases))('%s', (name) => {
    result ??= list(Object.fromEntries(files))
    expect(result.stdout).toMatch(new RegExp(`^${name}.ts:2 `, 'm'))
    expect(result.stderr).toMatch(
      new RegExp(` ${name}.ts:3: .*may be wrong.* gone\\.\\w+.*missing module "gone"`),
    )
  })

  test.each([
    [
      'const states = { a: {} }\nif (import.meta.env.VITE_EXTRA) states.b = {}',
      /m.ts:2: .*import.meta.env.VITE_EXTRA, which is not set/,
    ],
    [
      `import { extra } from 'gone'; const states = { a: {} }\nextra(states)`,
      /m.ts:2: .*states, which this statement may change/,
    ],
    [
      `const plan = { all: { a: {} }, step(name) { this.all[name] = {} } }\nplan.step('b'); const states = plan.all`,
      /m.ts:2: .*plan, which this/,
    ],
    [`const states = JSON.parse('{')\n`, /m.ts:2: .*states, which failed in m.ts/],
  ])('a statement before it (%#)', (text, line) => {
    expect(list({ 'm.ts': `${X} ${text}; createMachine({ initial: 'a', states })` }).stderr).toMatch(line)
  })
})

test('a target or an initial state that does not exist is reported, and the rest is drawn', () => {
  const cwd = newProject({
    'm.ts': `${X} const on = Object.freeze({\nGO: 'b' })
      createMachine({ id: 'door', initial: 'a', states: { a: { on, after: { 5: '#door.b.c' } }, b: {
      initial: 'gone', states: { c: { on } } } } })`,
  })
  const { status, stdout, stderr } = statechart(['draw', 'm.ts', '--format', 'json'], { cwd })
  const { a, b } = JSON.parse(stdout).states
  expect([status, a.on.GO, a.after[5], b.initial, b.states.c.on.GO]).toEqual([
    0,
    { target: 'b' },
    { target: '#door.b.c' },
    undefined,
    {},
  ])
  expect(stderr).toMatch(/^statechart: m.ts:4: .*"gone".* b .*\nstatechart: m.ts:2: .*"b".* b.c .*\n$/)
})

test('an inline guard is labelled as it was written', () => {
  const cwd = newProject({
    'm.ts': `${X} import { LIMIT } from './gone'
      createMachine({ on: { GO: { guard: ({ context }: Args) => (context as Full).a?.[0]! !== LIMIT && !context.b } } })`,
  })
  const { stdout } = statechart(['draw', 'm.ts', '--format', 'json'], { cwd })
  expect(JSON.parse(stdout).on.GO.guard).toBe('context.a?.[0] !== LIMIT && !context.b')
})

test('too many states that are written out are refused before any code runs', () => {
  const states = Array.from({ length: 5001 }, (_, index) => `s${index}: {}`).join()
  const cwd = newProject({
    'm.ts': `${X} createMachine({ initial: 's0', states: { ${states} }, [process.exit()]: 1 })`,
  })
  expect(statechart(['draw', 'm.ts'], { cwd })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^statechart: .*5,001 states.*--depth.*\n$/),
  })
})

test('--out gives each machine a file of its own', () => {
  const cwd = newProject({
    'a.ts': `${X} ${machine('door')}\n${machine('Door')}\n${machine('../up')}\nconst lamp = createMachine({})`,
  })
  const { status, stdout } = statechart(['draw', '.', '--out', 'charts', '--format', 'json'], { cwd })
  const files = stdout.trim().split('\n')
  expect([status, files]).toEqual([
    0,
    ['door', 'Door-2', 'up', 'lamp'].map((name) => join('charts', `${name}.json`)),
  ])
  expect(files.map((file) => JSON.parse(readFileSync(join(cwd, file), 'utf8')).id)).toEqual([
    'door',
    'Door',
    '../up',
    undefined,
  ])
})

test('--export takes a function’s name or an id, and --state and --depth choose a part', () => {
  const cwd = newProject({
    'm.ts': `${X} ${machine('lamp')}\nexport const make = () => createMachine({ id: 'deep', initial: 'top', states: { top: ${config('inner')}, far: {} } })`,
  })
  const draw = (...args) => statechart(['draw', '.', ...args], { cwd })
  const drawn = (...args) =>
    [...draw(...args).stdout.matchAll(/data-state-id="([^"]+)"/g)].map(([, path]) => path).sort()
  expect(drawn('--export', 'make')).toEqual(['far', 'top', 'top.a', 'top.b'])
  expect(drawn('--export', 'deep', '--depth', '1')).toEqual(['far', 'top'])
  expect(drawn('--export', 'deep', '--state', 'top')).toEqual(['top', 'top.a', 'top.b'])
  for (const bad of [
    ['--state', 'nowhere'],
    ['--depth', '-1'],
    ['--depth', '1', '--format', 'json'],
  ])
    expect(draw('--export', 'deep', ...bad)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^statechart: .*\n$/),
    })
})
