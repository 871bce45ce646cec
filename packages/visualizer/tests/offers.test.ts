import { expect, test, vi } from 'vitest'
import * as xstate from 'xstate'
import { guardName } from '../src/chart/names.ts'
import { findOffers, keepPlaces, listReasons } from '../src/events/offers.ts'
import { guessFields } from '../src/events/payload.ts'
import { parseEvent } from '../src/events/typed.ts'
import { record } from './support.ts'

const { and, assign, createMachine, enqueueActions, fromPromise, fromTransition, not, or, stateIn } = xstate

function offersOf(track, { guide = {}, isPure, others = [] } = {}) {
  const [node, ...nodes] = [track, ...others].map((each) => ({ track: each, guide, snapshot: each.snapshot }))
  return findOffers(node, nodes, isPure)
}
const choicesOf = (...args) =>
  Object.fromEntries(offersOf(...args).map(({ type, choices }) => [type, choices[0]]))

const hasKey = vi.fn(({ event }) => event.key.length > 0)
const door = createMachine(
  {
    initial: 'locked',
    on: { KICK: '.open' },
    states: {
      locked: {
        on: {
          UNLOCK: { guard: 'hasKey', target: 'open' },
          PICK: { guard: ({ context }) => context.skill > 9, target: 'open' },
          KICK: {},
          KNOCK: { actions: () => {} },
        },
      },
      open: { on: { CLOSE: 'locked' } },
    },
  },
  { guards: { hasKey: ({ event }) => hasKey({ event }) } },
)

test('unless the host says that its guards are pure, only the chart dims a button, and no guard runs', () => {
  const { track, send } = record(xstate, door)
  send({ type: 'UNLOCK', key: '' })
  hasKey.mockClear()
  const always = ['KICK: The state locked ignores it on purpose.', 'CLOSE: No active state takes it.']
  expect(listReasons(offersOf(track))).toEqual(always)
  expect(hasKey).not.toHaveBeenCalled()
  expect(listReasons(offersOf(track, { isPure: true })).sort()).toEqual(
    [...always, 'UNLOCK: The guard hasKey is false.', 'PICK: The guard context.skill > 9 is false.'].sort(),
  )
})

test('a button starts from the last real payload, and sends none that it would have to make up', () => {
  const form = createMachine({
    id: 'form',
    on: { SET_NAME: { actions: assign({ name: ({ event }) => event.name }) }, SAVE: { actions: () => {} } },
  })
  const { track, send } = record(xstate, form)
  expect(choicesOf(track).SAVE.event).toEqual({ type: 'SAVE' })
  expect(choicesOf(track).SET_NAME.event).toBeUndefined()
  expect(choicesOf(track).SET_NAME.draft()).toBe('{"type":"SET_NAME","name":""}')
  send({ type: 'SET_NAME', name: 'Ann' })
  send({ type: 'SET_NAME', name: 'Bo' })
  expect(choicesOf(track).SET_NAME.event).toEqual({ type: 'SET_NAME', name: 'Bo' })
  expect(choicesOf(track).SET_NAME.draft()).toBe('{"type":"SET_NAME","name":"Bo"}')
  expect(choicesOf(record(xstate, form).track, { others: [track] }).SET_NAME.event.name).toBe('Bo')
})

test('a payload that JSON would spoil is sent again as it was, and is not offered for editing', () => {
  const { track, send } = record(xstate, createMachine({ on: { PICK: { actions: () => {} } } }))
  const when = new Date(0)
  send({ type: 'PICK', when })
  expect(choicesOf(track).PICK.event.when).toBe(when)
  expect(choicesOf(track).PICK.draft()).toBeUndefined()
})

test('an actor with no chart is offered the events that it has received', () => {
  const { track, send } = record(
    xstate,
    fromTransition((count) => count + 1, 0),
  )
  send({ type: 'add', by: 2 })
  expect(choicesOf(track)).toMatchObject({ add: { event: { type: 'add', by: 2 } } })
})

const helper = (args) => args.event.size
test.each([
  ['nothing', { actions: [assign({ n: ({ context }) => context.n + 1 }), (_, params) => params] }, undefined],
  ['a named action', { actions: 'named' }, ['id']],
  ['the params of an action', { actions: { type: 'plain', params: ({ event }) => event.id } }, ['id']],
  ['a combined guard', { guard: and([not(({ event: e }) => e.isOff), 'namedGuard']) }, ['isOff', 'code']],
  ['queued actions', { actions: enqueueActions(({ event, enqueue }) => enqueue(event.next)) }, ['next']],
  ['a helper', { actions: (args) => helper(args) }, []],
  ['an entry action', '.entered', ['from']],
  ['the input of an actor', '.loading', ['url']],
  ['an always after it', '.choosing', ['way']],
])('a payload is expected if it is read by %s', (_, GO, fields) => {
  const machine = createMachine(
    {
      initial: 'idle',
      on: { GO },
      states: {
        idle: {},
        entered: { initial: 'inner', states: { inner: { entry: ({ event }) => event.from } } },
        loading: { invoke: { src: fromPromise(async () => {}), input: ({ event }) => event.url } },
        choosing: { always: { guard: ({ event }) => event.way, target: 'idle' } },
      },
    },
    {
      actions: { named: assign({ id: ({ event }) => event.id }), plain() {} },
      guards: { namedGuard: ({ event }) => event.code },
    },
  )
  expect(guessFields(machine, 'GO')).toEqual(fields)
})

test('buttons keep their places as offers come and go', () => {
  const offer = (type, ...labels) => ({ type, choices: labels.map((label) => ({ label, event: { type } })) })
  const next = keepPlaces(
    [offer('CONFIGURE', 'easy'), offer('PLAY', 'a1', 'a2', 'a3'), offer('UNDO', '')],
    [offer('PRACTICE', ''), offer('PLAY', 'a0', 'a1', 'a3'), offer('UNDO', '')],
  )
  expect(
    next.flatMap(({ type, choices }) =>
      choices.map(({ label, event }) => `${type} ${label} ${Boolean(event)}`),
    ),
  ).toEqual([
    'CONFIGURE easy false',
    'PLAY a1 true',
    'PLAY a0 true',
    'PLAY a3 true',
    'UNDO  true',
    'PRACTICE  true',
  ])
})

test.each([
  ['{type: GO}', /not valid JSON/],
  ['', /not valid JSON/],
  ['null', /object with a "type"/],
  ['"GO"', /object with a "type"/],
  ['{"type": 5}', /object with a "type"/],
  ['{"type": "*"}', /Only XState/],
  ['{"type": "xstate.stop"}', /Only XState/],
])('the typed event %s is refused', (text, reason) => {
  expect(() => parseEvent(text)).toThrow(reason)
})

test('a combined guard is named by its parts', () => {
  expect(guardName(and(['a', not('b'), or(['c', stateIn('open')])]))).toBe(
    'and(a, not(b), or(c, stateIn("open")))',
  )
})
