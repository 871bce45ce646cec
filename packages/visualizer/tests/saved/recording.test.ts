import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createMachine } from 'xstate'
import { listCauses } from '../../src/actors/causes.ts'
import { readRecording } from '../../src/saved/read.ts'
import { findChanges } from '../../src/values/changes.ts'
import { readChildren } from '../../src/values/values.ts'
import { locate, record, save, set, shop, SHOPPING, show } from './support.ts'

const FIXTURE = readFileSync(new URL('version-1.json', import.meta.url), 'utf8')

const rootOf = (text) => [...readRecording(text).tracks][0]
const changedPaths = ({ before, after }) =>
  findChanges(locate(before.context), locate(after.context)).map(({ path }) => path)

test.each([
  ['a file of version 1', () => FIXTURE],
  ['a new recording', () => save(record(SHOPPING, shop))],
  ['a recording that was opened and saved again', () => save(readRecording(FIXTURE))],
])('%s has its actors, charts, sources, explanations and crash', (_, getText) => {
  const tracks = [...readRecording(getText()).tracks]
  const [root, child] = ['shop', 'charge'].map((name) => tracks.find((track) => track.name === name))
  expect(child.parent).toBe(root)
  expect(show(child.input)).toBe('{cart: Set(1) ["tea"]}')
  expect(root.saved.chart.children.map(({ name }) => name)).toEqual(['browsing', 'paying'])
  expect(root.saved.sources['guard browsing#0/guard'].code).toContain('event.amount > 0')
  const [, refused, paid, crash] = root.log
  expect(refused.explanation.refusal.code).toBe('guardsFalse')
  expect(paid.event).toEqual({ type: 'PAY', amount: 5 })
  expect([paid.before.savedStates, paid.after.savedStates]).toEqual([['browsing'], ['paying']])
  expect(show(paid.after.context)).toBe('{apiKey: (masked), paid: 5n}')
  expect(changedPaths(paid)).toEqual(['context.paid'])
  expect(listCauses(crash.after.error)).toMatchObject([
    { headline: 'TypeError: The till broke', stack: 'at till (shop.ts:1:1)', fields: undefined },
    { thrown: 'no power' },
  ])
  expect(getText()).not.toContain('key-for-tests')
})

test('values read as they did while they were live', () => {
  const fields = {
    plain: [-0, NaN, undefined, null, 2n, '1', 1, Symbol('a'), Math.max, JSON.parse('{"__proto__":{"a":1}}')],
    map: new Map([[{ id: 1 }, new Set([new Date(0)])]]),
    platform: [new URL('https://example.com/'), new File([], 'a'), new RangeError('b'), new Int8Array(2)],
    instance: new (class Point {
      x = 1
    })(),
  }
  expect(show(rootOf(save(record([set(fields)]))).snapshot.context)).toBe(show(fields))
})

test('no copy of a secret is saved, even one that came before it was known to be one', () => {
  const secret = 'c0rrect "horse"/9'
  const loop = { note: `sent ${secret} twice`, self: {} }
  loop.self = loop
  const text = save(
    record([
      { type: 'TYPED', text: secret },
      { type: 'SET_PASSWORD', value: 'zq1' },
      set({
        loop,
        error: new Error(`bad ${secret}`),
        by: new Map([[secret, 1]]),
        to: `/a?x=${encodeURIComponent(secret)}`,
        copy: 'zq1',
      }),
      set({ password: secret, ssn: 'zq2', url: new URL('https://ann:zq3@example.com/?token=zq4&page=2') }),
      set({ credentials: { blob: 'zq5-0123456789' }, other: 'zq5-0123456789' }),
    ]),
    { mask: ['ssn'] },
  )
  expect(text).not.toMatch(/horse|zq\d/)
  const context = show(rootOf(text).snapshot.context)
  expect(context).toContain('{note: "sent (masked) twice", self: (circular reference)}')
  expect(context).toContain('URL https://ann:(masked)@example.com/?token=(masked)&page=2')
})

test('headers in any form, a private key and the keys of a password are not saved', () => {
  const fields = {
    pairs: [['Authorization', 'Basic oneHidden']],
    rawHeaders: ['Host', 'shop.test', 'Cookie', 'sid=twoHidden', 'X-Api-Key', 'threeHidden'],
    request: 'GET / HTTP/1.1\r\nAuthorization: Basic fourHidden\r\nAccept: text/plain\r\n\r\n',
    pem: '-----BEGIN PRIVATE KEY-----\nfiveHidden\n-----END PRIVATE KEY-----',
    newPass: 'sixHidden',
    typed: { key: 'sevenHidden', target: { type: 'password' } },
    menu: ['cookie', 'shortbread'],
  }
  const text = save(record([set(fields)]))
  expect(text).not.toContain('Hidden')
  for (const innocent of ['shop.test', 'Accept: text/plain', 'shortbread']) expect(text).toContain(innocent)
})

test('a secret that is only in the code is not saved, and the rest of the code is', () => {
  const machine = createMachine({
    initial: 'idle',
    on: { TOKEN_EXPIRED: '.idle' },
    states: {
      idle: {
        entry: [
          () => String({ token: 'a-hidden' }),
          () => String({ token: 'b-hidden, and too long for a label' }),
        ],
      },
      loading: {
        entry: ({ context }) => [
          { Authorization: 'Basic first-hidden', 'x-api-key': 'second-hidden' },
          'https://example.org/?api_key=third-hidden',
          `https://example.org/?token=${context.token}`,
        ],
        exit: { type: 'log', params: { pass: 'fourth-hidden' } },
      },
    },
  })
  const text = save(record([], machine))
  expect(text).not.toContain('-hidden')
  expect(text).toContain("TOKEN_EXPIRED: '.idle'")
  expect(text).toContain('?token=${context.token}')
  expect(() => JSON.parse(JSON.parse(text).charts[0].json)).not.toThrow()
})

test('a change in what was masked or cut still counts as a change', () => {
  const [bytes, long] = [new Uint8Array(5000), 'a'.repeat(30_000)]
  const { log } = rootOf(
    save(
      record([
        set({ password: 'one', bytes, long }),
        set({ password: 'two', bytes: bytes.with(4999, 1), long: `${long.slice(1)}b` }),
      ]),
    ),
  )
  expect(changedPaths(log[2])).toEqual(['context.password', 'context.bytes.1000', 'context.long'])
  expect(show([...readChildren(locate(log[2].after.context.bytes)).values()].at(-1).value)).toBe(
    '(not saved: 4000 more)',
  )
})

test('a guide words what is saved, and what it hides is left out', () => {
  const guide = () => ({
    title: 'Board',
    translate: (path, value) => (path.endsWith('.square') ? String(value + 1) : undefined),
    isSecret: (path) => path.endsWith('.word'),
  })
  const root = rootOf(save(record([set({ square: 0, word: 'cat' })]), { guide }))
  expect([root.name, show(root.snapshot.context)]).toEqual([
    'Board',
    '{square: 1, word: (not saved: hidden by the app)}',
  ])
})

test('500 moments of 10,000 rows share what did not change', () => {
  let rows = Array.from({ length: 10_000 }, (_, id) => ({ id, name: `Row ${id}` }))
  const events = Array.from({ length: 500 }, (_, step) =>
    set({
      rows: (rows =
        step % 2
          ? rows.with(step * 19, { id: step, name: 'Edited' })
          : [{ id: -step, name: 'New' }, ...rows]),
    }),
  )
  const text = save(record(events))
  expect(text.length).toBeLessThan(3e6)
  expect(changedPaths(rootOf(text).log.at(-1))).toContain('context.rows.9481.name')
})

function damaged(change) {
  const file = JSON.parse(FIXTURE)
  change(file)
  return JSON.stringify(file)
}

test.each([
  ['it is empty', ' '],
  ['it is not a statechart recording', 'a,b'],
  ['it is JSON, but not a statechart recording', '[]'],
  ['it is damaged or cut short', FIXTURE.slice(0, 500)],
  ['it has version 2 of the format', damaged((file) => (file.version = 2))],
  ['actors.0.log is missing', damaged((file) => delete file.actors[0].log)],
  ['snapshots.0.status cannot be "asleep"', damaged((file) => (file.snapshots[0].status = 'asleep'))],
  ['item 99 of "snapshots"', damaged((file) => (file.actors[0].snapshot = 99))],
  ['does not come before it', damaged((file) => (file.runs[0].values[0] = file.values.length - 1))],
  [
    'lead to no root',
    damaged((file) => file.actors.forEach((actor) => (actor.parent = file.identities[0].key))),
  ],
  ['has no state "nowhere"', damaged((file) => (file.charts[0].chart.initial = 'nowhere'))],
  [
    'more than 20000 children',
    damaged((file) => file.values.push({ kind: 'list', label: '', runs: Array(30_000).fill(0) })),
  ],
])('a file is refused because %s', (cause, text) => {
  expect(() => readRecording(text)).toThrow(cause)
})
