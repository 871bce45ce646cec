import { runInNewContext } from 'node:vm'
import { reactive } from 'vue'
import { createActor, createMachine } from 'xstate'
import { expect, test } from 'vitest'
import { findChanges } from '../src/values/changes.ts'
import { preview, readChildren, safePreview } from '../src/values/values.ts'

const guide = {
  isSecret: (path) => path === 'context.round.word',
  translate: (path, value) => (/\.moves\.\d+$/.test(path) ? String(value + 1) : undefined),
}
const context = (value) => ({ path: 'context', value, snapshot: {}, guide })
const show = (value) => (value ? safePreview(value) : 'none')
const changes = (before, after) =>
  findChanges(context(before), context(after)).map(
    (change) => `${change.path}: ${show(change.before)} → ${show(change.after)}`,
  )

test('a change names its place, and squares read as the player knows them', () => {
  expect(changes({ round: { id: 'a', moves: [4] } }, { round: { id: 'a', moves: [4, 0] } })).toEqual([
    'context.round.moves: [5] → [5, 1]',
  ])
  const long = Array.from({ length: 20 }, (_, index) => index)
  expect(changes({ moves: long }, { moves: [...long, 99] })).toEqual(['context.moves.20: none → 100'])
  expect(changes({ list: [{ a: 1 }] }, { list: [{ a: 1 }] })).toEqual([])
})

test('a secret is hidden in a change and in the preview of whatever holds it', () => {
  expect(changes({ round: { word: ['c', 'a', 't'] } }, { round: { word: ['d', 'o', 'g'] } })).toEqual([
    'context.round.word: (hidden) → (hidden)',
  ])
  expect(changes({ round: null }, { round: { word: 'cat' } })).toEqual([
    'context.round: null → {word: (hidden)}',
  ])
})

test('maps, sets, dates, functions and values that contain themselves can be shown', () => {
  const value = { map: new Map([['a', 1]]), set: new Set([2]), big: 3n, run: Math.max }
  expect(show(context(value))).toBe('{map: Map(1) {a: 1}, set: Set(1) [2], big: 3n, run: ƒ max()}')
  const [before, after] = [{ count: 1 }, { count: 2 }].map((loop) => Object.assign(loop, { self: loop }))
  expect(show(context(before))).toContain('…')
  expect(changes(before, after)[0]).toBe('context.count: 1 → 2')
  expect(changes({ at: new Date(0) }, { at: new Date(1000) })).toHaveLength(1)
})

class Purse {
  #coins
  constructor(coins) {
    this.#coins = coins
  }
  get coins() {
    return this.#coins
  }
}
const machine = createMachine({ id: 'door', initial: 'shut', states: { shut: {} } })
const revoked = Proxy.revocable({}, {})
revoked.revoke()
const fail = () => {
  throw new Error('The panel ran code of the app.')
}

test.each([
  ['-0', -0],
  ['Symbol(a)', Symbol('a')],
  ['Map(1) {#0: {key: {id: 1}, value: "a"}}', new Map([[{ id: 1 }, 'a']])],
  ['Map(2) {1: "a", "1": "b"}', new Map().set(1, 'a').set('1', 'b')],
  ['Map(1) {a: 1}', reactive(new Map([['a', 1]]))],
  ['URL https://example.com/a?b=1', new URL('https://example.com/a?b=1')],
  ['URLSearchParams {a: "1", a (2): "2"}', new URLSearchParams('a=1&a=2')],
  ['File "a.txt" (2 B)', new File(['hi'], 'a.txt')],
  ['Event ping', new Event('ping')],
  ['TypeError: no', new TypeError('no')],
  ['AbortError: stop', new DOMException('stop', 'AbortError')],
  ['Date 1970-01-01T00:00:00.000Z', new Date(0)],
  ['Invalid Date', new Date(NaN)],
  ['/a+/gi', /a+/gi],
  ['Float32Array(2) [0.5, NaN]', new Float32Array([0.5, NaN])],
  ['ArrayBuffer(2) [0, 0]', new ArrayBuffer(2)],
  ['Promise', Promise.resolve()],
  ['Purse {coins: (getter)}', new Purse(3)],
  ['Map {}', new (class Map {})()],
  ['(actor front)', createActor(machine, { id: 'front' })],
  ['StateMachine door', machine],
  ['Snapshot {value: "shut", status: "active", context: {}}', createActor(machine).getSnapshot()],
  ['[(cannot be read)]', [revoked.proxy]],
  ['[(cannot be read)]', [new Proxy({}, { ownKeys: fail })]],
  [
    '[Set(1) [1], {a: /b/}, RangeError: c]',
    runInNewContext('[new Set([1]), { a: /b/ }, new RangeError("c")]'),
  ],
  [`"${'a'.repeat(120)}…" (5000 characters)`, 'a'.repeat(5000)],
])('a value is shown as %s', (text, value) => {
  expect(preview(context(value))).toBe(text)
})

test('showing and comparing run none of the app’s code', () => {
  let runs = 0
  const count = () => String(++runs)
  const make = () => {
    class Sly extends Map {
      entries = count
      toString = count
      toJSON = count
      get size() {
        return count().length
      }
    }
    const list = Object.defineProperty([], 0, { get: count, enumerable: true })
    const error = Object.defineProperty(new Error('a'), 'message', { get: count })
    const tagged = Object.defineProperty({}, Symbol.toStringTag, { get: count })
    return {
      map: new Sly([[{ toString: count }, 1]]),
      list,
      error,
      tagged,
      bound: Object.defineProperty({}, 'a', { get: count.bind(null), enumerable: true }),
    }
  }
  expect(preview(context(make()), 500)).toContain('list: [(getter)]')
  changes(make(), make())
  expect(runs).toBe(0)
})

test.each([
  ['a URL', new URL('https://example.com/a'), new URL('https://example.com/b')],
  ['private fields', new Purse(1), new Purse(2)],
  ['an object key', new Map([[{ id: 1 }, 'a']]), new Map([[{ id: 2 }, 'a']])],
  ['a Map’s order', new Map().set('a', 1).set('b', 2), new Map().set('b', 2).set('a', 1)],
  ['a Map’s undefined', new Map(), new Map([['a', undefined]])],
  ['a list’s undefined', [], [undefined]],
  ['a file', new File(['a'], 'f'), new File(['b'], 'f')],
  ['a class', [1], new Set([1])],
  ['zero’s sign', new Float64Array([0]), new Float64Array([-0])],
  ['a symbol key', { [Symbol.for('a')]: 1 }, { [Symbol.for('a')]: 2 }],
])('a change of %s is listed', (_, before, after) => {
  expect(changes({ it: before }, { it: after })).toHaveLength(1)
})

test('large values are read only as far as they are shown, and one change in them is found', () => {
  let reads = 0
  const rows = Array.from(
    { length: 10_000 },
    (_, id) => new Proxy({ id }, { ownKeys: () => (reads++, ['id']) }),
  )
  expect(readChildren(context(rows))?.size).toBe(10_000)
  expect(show(context(rows))).toMatch(/^\(10000\) \[\{id: 0\}, .*…\]$/)
  expect(changes({ rows }, { rows: rows.with(7000, { id: -1 }) })).toEqual([
    'context.rows.7000.id: 7000 → -1',
  ])
  expect(changes({ rows }, { rows: rows.map(({ id }) => ({ id })) })).toHaveLength(1)
  expect(reads).toBeLessThan(rows.length / 5)
  const bytes = new Uint8Array(1e6)
  expect(changes({ bytes }, { bytes: bytes.with(999_999, 1) })).toEqual(['context.bytes.999999: 0 → 1'])
})

const line = (value, mask?) => preview({ ...context(value), guide: { mask } }, 500)

test.each([
  ...[
    'password',
    'passwd',
    'pwd',
    'newPassword2',
    'confirm_password',
    'accessToken',
    'api_key',
    'APIKey',
    'X-Api-Key',
    'Authorization',
    'Set-Cookie',
    'clientSecret',
    'PRIVATE_KEY',
  ].map((name) => [name, { [name]: 'hunter2' }]),
  ['a Map', new Map([['token', 'hunter2']])],
  ['headers', new Headers({ authorization: 'hunter2' })],
  ['a query', new URLSearchParams('token=hunter2')],
  ['a URL’s query', new URL('https://example.com/?access_token=hunter2')],
  ['a URL’s credentials', new URL('https://ann:hunter2@example.com/')],
  ['an address in a text', { to: 'postgres://ann:hunter2@localhost/db' }],
  ['JSON in a text', { body: '{"password":"hunter2"}' }],
  ['an event', { type: 'SET_PASSWORD', value: 'hunter2' }],
  ['a form’s field', { name: 'password', value: 'hunter2' }],
])('a secret in %s is hidden', (_, value) => {
  expect(line(value)).toContain('(hidden)')
  expect(line(value)).not.toContain('hunter2')
})

test('fields that only look like secrets are shown, and the app can name more', () => {
  const innocent = {
    showPassword: true,
    maxTokens: 5,
    tokenType: 'a',
    passwordError: 'b',
    secretary: 'c',
    passenger: 'd',
    tokenizer: 'e',
    token: null,
    credentials: 'omit',
    key: 'f',
  }
  expect(line(innocent)).not.toContain('(hidden)')
  expect(line({ card_number: 1, iban1: 'a', iban2: 'b', c: 2 }, ['cardNumber', /^iban/g])).toBe(
    '{card_number: (hidden), iban1: (hidden), iban2: (hidden), c: 2}',
  )
})
