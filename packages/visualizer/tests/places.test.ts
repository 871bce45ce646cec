import { expect, test } from 'vitest'
import * as xstate from 'xstate'
import { markedSources, markPlaces, notePlaces } from '../src/exports/sources.ts'

notePlaces()

/** Runs some marked lines, and returns the value that they name `result`. */
function run(...lines) {
  const { code } = markPlaces('app.js', lines.join('\n'))
  return new Function('xstate', `${code}\nreturn result`)(xstate)
}

test('a marked object has only its own keys, and no getter is run', () => {
  const result = run(`const result = { on: {}, get entry() { throw new Error('ran') }, ...(0, { exit: 1 }) }`)
  expect(Reflect.ownKeys(result)).toEqual(['on', 'entry', 'exit'])
})

test('the text of a marked function still runs elsewhere', () => {
  const work = run(`const result = () => ({ target: 'worker', ...{ id: 1 } })`)
  expect(new Function(`return (${work})()`)()).toEqual({ target: 'worker', id: 1 })
})

test('a file with no part of a chart is left alone', () => {
  expect(markPlaces('point.ts', 'export const point = { x: 1 }')).toBeUndefined()
})

test('what provide() supplies is shown, and a bare name leads to its declaration', () => {
  const machine = run(
    `const base = xstate.setup({ actions: { ring() {} } }).createMachine({ entry: 'ring' })`,
    `/** Rings twice. */`,
    `function ring() {}`,
    `const result = base.provide({ actions: { ring } })`,
  )
  const source = markedSources(machine)({ kind: 'action', id: '#entry/0' })
  expect(source).toEqual({ file: 'app.js', line: 3, code: 'function ring() {}', description: 'Rings twice.' })
})

test('a spread that replaces a property takes its place along', () => {
  const machine = run(
    `const shared = { STOP: '.off' }`,
    `const result = xstate.createMachine({ initial: 'off', states: { off: {} }, on: { STOP: {}, ...shared } })`,
  )
  expect(markedSources(machine)({ kind: 'transition', id: '#0' })).toMatchObject({
    line: 1,
    code: `STOP: '.off'`,
  })
})
