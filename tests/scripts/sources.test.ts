import { listStates, listTransitions, readChart, partKey } from 'crosshatch-visualizer/chart'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { StateMachine } from 'xstate'
import { collectSources } from '#scripts/sources/collect.ts'
import { highlight } from '../../packages/visualizer/src/source/highlight.ts'
import { summariseParts } from '../../packages/visualizer/src/source/summary.ts'

const modules = import.meta.glob('/machines/**/*.ts', { eager: true })
const machines = new Set(
  Object.values(modules)
    .flatMap(Object.values)
    .filter((value) => value instanceof StateMachine),
)
const collected = (await collectSources(resolve('.'))).machines

const unindent = (lines) => lines.map((line) => line.trim()).join('\n')

const withoutParams = (label) => label.replace(/\(.*/, '')

test('every machine has sources', () => {
  expect([...collected.keys()].sort()).toEqual([...machines].map(({ id }) => id).sort())
  expect([...collected.keys()]).toEqual(expect.arrayContaining(['app', 'seat', 'pupils']))
})

describe.each([...machines])('in $id', (machine) => {
  const chart = readChart(machine)
  const sourceOf = (kind, id) => collected.get(machine.id)[partKey({ kind, id })]
  const calls = summariseParts(chart).filter(({ kind }) => kind !== 'state' && kind !== 'transition')

  test('every part’s code is in its file, from its line on', () => {
    for (const { kind, id } of summariseParts(chart)) {
      expect(sourceOf(kind, id), `${kind} ${id}`).toBeDefined()
      const { file, line, code } = sourceOf(kind, id)
      expect(file).toMatch(/^(machines|src)\//)
      const lines = code.split('\n')
      const onDisk = readFileSync(file, 'utf8').split('\n')
      expect(unindent(onDisk.slice(line - 1, line - 1 + lines.length))).toContain(unindent(lines))
    }
  })

  test('each state’s code holds its description, and not its parent’s', () => {
    for (const { path, description, children } of listStates(chart)) {
      expect(sourceOf('state', path).code).toContain(description)
      for (const child of children) expect(sourceOf('state', child.path).code).not.toContain(description)
    }
  })

  test('each transition’s code names its target, its actions and no guard but its own', () => {
    for (const { id, targets, guard, actions } of listTransitions(chart)) {
      const { code } = sourceOf('transition', id)
      for (const target of targets) expect(code).toContain(`${target.split('.').at(-1)}'`)
      // The actions that a shared state takes from its caller come last, and are named there.
      const named = code.includes(', ...') ? actions.slice(0, 1) : actions
      for (const { name } of guard ? [guard, ...named] : named)
        expect(code).toContain(`'${withoutParams(name)}'`)
      expect(code.match(/guard:/g) ?? []).toHaveLength(guard ? 1 : 0)
    }
  })

  test('each guard’s and action’s code defines its name', () => {
    for (const { kind, id, name } of calls.filter(({ kind }) => kind !== 'actor'))
      expect(sourceOf(kind, id).code).toMatch(new RegExp(`^${withoutParams(name)}[:(]`))
  })

  test('no actor’s code is a stand-in', () => {
    for (const { kind, id } of calls.filter(({ kind }) => kind === 'actor'))
      expect(sourceOf(kind, id).code).not.toMatch(
        /toBeProvided|silentClock|device[<(]|\(\(\) => undefined\)$/,
      )
  })

  test('every guard, action and actor has a one-line comment', () => {
    const lacking = calls.filter(
      ({ kind, id }) => !/^[A-Z].{8,110}\.$/.test(sourceOf(kind, id).description ?? ''),
    )
    expect(lacking.map(({ name }) => name)).toEqual([])
  })
})

test('an actor shows the code that the page provides, with the description from its setup', () => {
  expect(collected.get('app')['actor #invoke/0']).toMatchObject({
    file: 'src/actors/route.ts',
    code: expect.stringMatching(/^export const route = fromCallback/),
    description: 'Watches the address, and reports which game or link it names.',
  })
})

function createProject(files) {
  const root = mkdtempSync(join(tmpdir(), 'crosshatch-sources-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction')
  mkdirSync(join(root, 'src'))
  for (const [file, lines] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), lines.join('\n'))
  }
  return root
}

test('a new machine is found, and each of its parts is traced through spreads to where it was written', async () => {
  const root = createProject({
    'machines/core/shared.ts': [
      `export const common = { STOP: 'off', RESET: 'off' }`,
      `/** It’s dark. */`,
      `export const off = { entry: (): void => {} } satisfies object`,
    ],
    'machines/lamp/machine.ts': [
      `import { createMachine } from 'xstate'`,
      `import { common, off } from '../core/shared.ts'`,
      `const DIM: string = 'DIM'`,
      `export const lamp = createMachine({ id: 'lamp', initial: 'on', states: { off, on: {`,
      `  on: { ...common, RESET: 'on', [DIM]: 'off' },`,
      `} } })`,
    ],
  })
  const shared = 'machines/core/shared.ts'
  const own = 'machines/lamp/machine.ts'
  expect((await collectSources(root)).machines.get('lamp')).toMatchObject({
    'state off': { file: shared, line: 3, description: 'It’s dark.' },
    'action off#entry/0': { file: shared, line: 3, code: 'entry: (): void => {}' },
    'transition on#0': { file: shared, line: 1, code: `STOP: 'off'` },
    'transition on#1': { file: own, line: 5, code: `RESET: 'on'` },
    'transition on#2': { file: own, line: 5, code: `on: { ...common, RESET: 'on', [DIM]: 'off' }` },
  })
})

test('two machines with one id stop the build', async () => {
  const machine = (name) => [
    `import { createMachine } from 'xstate'`,
    `export const ${name} = createMachine({ id: 'lamp' })`,
  ]
  const root = createProject({
    'machines/a/machine.ts': machine('first'),
    'machines/b/machine.ts': machine('second'),
  })
  await expect(collectSources(root)).rejects.toThrow('second needs an id of its own: "lamp" is taken.')
})

test('colouring keeps every character and line of every source', () => {
  const codes = new Set([...collected.values()].flatMap(Object.values).map(({ code }) => code))
  for (const code of codes) {
    const lines = highlight(code).map(({ tokens }) => tokens.map(({ value }) => value).join(''))
    expect(lines).toEqual(code.split('\n'))
  }
})
