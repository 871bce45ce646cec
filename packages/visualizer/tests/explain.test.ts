import fc from 'fast-check'
import { expect, test } from 'vitest'
import { and, assign, createActor, createMachine, not, or, raise, setup, stateIn } from 'xstate'
import { guardName } from '../src/chart/names.ts'
import { findOffers } from '../src/events/offers.ts'
import { parseEvent, sendSafely } from '../src/events/send.ts'
import { explainMoment } from '../src/log/explain.ts'
import { createRecorder, LOG_LIMIT } from '../src/log/recorder.ts'

function run(machine, options) {
  const recorder = createRecorder(options)
  const actor = createActor(machine, { inspect: recorder.inspect }).start()
  const track = () => recorder.tracks.get(actor)
  const send = (event) => {
    actor.send(typeof event === 'string' ? { type: event } : event)
    return explainMoment(track().log.at(-1))
  }
  return { actor, recorder, track, send }
}

test('the guards and actions in the log are those that XState really ran, in its order', () => {
  let answers = []
  let guardsRun = []
  let actionsRun = []
  const guard = (name) =>
    Object.defineProperty(
      () => {
        const answer = answers.shift() ?? false
        guardsRun.push(`${name}: ${answer}`)
        return answer
      },
      'name',
      { value: name },
    )
  const action = (name) => Object.defineProperty(() => actionsRun.push(name), 'name', { value: name })
  const state = (name, config = {}) => ({
    id: name,
    entry: action(`enter ${name}`),
    exit: action(`exit ${name}`),
    ...config,
  })
  const to = (target, name, more) => ({ target, guard: guard(name), actions: action(`do ${name}`), ...more })
  const machine = createMachine(
    state('root', {
      initial: 'a',
      on: { RESET: to('.a', 'g1'), '*': to(undefined, 'g2'), AGAIN: to('.a', 'g3', { reenter: true }) },
      states: {
        a: state('a', {
          initial: 'a1',
          on: { GO: [to('both', 'g4'), to('.a2', 'g5')], 'key.*': to('a', 'g6', { reenter: true }) },
          always: to('#end', 'g7'),
          states: {
            a1: state('a1', { on: { GO: to('a2', 'g8'), 'key.up': to('a1', 'g9') } }),
            a2: state('a2', { always: to('a1', 'g10'), on: { GO: to('#back', 'g11') } }),
          },
        }),
        both: state('both', {
          type: 'parallel',
          on: { GO: to('a', 'g12') },
          states: {
            back: { id: 'back', type: 'history', history: 'deep' },
            left: state('left', {
              initial: 'l1',
              states: {
                l1: state('l1', { on: { GO: to('l2', 'g13') } }),
                l2: state('l2', {
                  on: { 'key.up': { guard: guard('g14'), actions: raise({ type: 'GO' }) } },
                }),
              },
            }),
            right: state('right', {
              initial: 'r1',
              states: { r1: state('r1', { on: { GO: to('r2', 'g15') } }), r2: state('r2') },
            }),
          },
        }),
        end: state('end', { type: 'final' }),
      },
    }),
  )
  const events = fc.tuple(
    fc.constantFrom('GO', 'GO', 'GO', 'RESET', 'AGAIN', 'key.up', 'key.down', 'OTHER'),
    fc.array(fc.boolean(), { maxLength: 3 }),
  )
  fc.assert(
    fc.property(fc.array(events, { maxLength: 20 }), (steps) => {
      answers = []
      const { actor, send } = run(machine)
      for (const [type, given] of steps) {
        if (actor.getSnapshot().status !== 'active') break
        ;[answers, guardsRun, actionsRun] = [[...given], [], []]
        const { verdicts, actions } = send(type)
        expect(verdicts.map(({ guard, isTrue }) => `${guard.name}: ${isTrue}`)).toEqual(guardsRun)
        expect(actions.map(({ name }) => name).filter((name) => !name.includes('raise'))).toEqual(actionsRun)
      }
    }),
    { seed: 1, numRuns: 1000 },
  )
})

const door = setup({
  guards: { hasKey: ({ event }) => event.key.length > 0, isBroken: () => false },
}).createMachine({
  context: { knocks: 0 },
  initial: 'locked',
  on: { KICK: '.open' },
  states: {
    locked: {
      always: { guard: 'isBroken', target: 'open' },
      on: {
        UNLOCK: { guard: 'hasKey', target: 'open' },
        KICK: {},
        KNOCK: { actions: assign({ knocks: ({ context, event }) => context.knocks + event.times.length }) },
      },
    },
    open: { on: { CLOSE: 'locked' } },
  },
})

test('an event that did nothing is refused, with its reason', () => {
  const { send } = run(door)
  const { refusal } = send({ type: 'UNLOCK', key: '' })
  expect(refusal.verdicts.map(({ guard }) => guard.name)).toEqual(['hasKey'])
  expect(send('CLOSE').refusal).toEqual({ code: 'notTaken' })
  expect(send('KICK').refusal).toEqual({ code: 'ignored', state: 'locked' })
  expect(send({ type: 'KNOCK', times: [] }).refusal).toBeUndefined()
})

test('every event is offered, and one that cannot be sent has the reason', () => {
  const { actor } = run(door)
  const reasons = (samples) =>
    Object.fromEntries(
      findOffers(actor.getSnapshot(), samples).map(({ type, samples }) => [type, samples[0].reason]),
    )
  expect(reasons()).toEqual({
    KICK: 'The state locked ignores it on purpose.',
    UNLOCK: 'It needs a payload, so type it as JSON.',
    KNOCK: undefined,
    CLOSE: 'No active state takes it.',
  })
  const UNLOCK = () => [{ label: '', event: { type: 'UNLOCK', key: '' } }]
  expect(reasons({ UNLOCK }).UNLOCK).toBe('The guard hasKey is false.')
})

test('a guard with no name is called inline in the reason', () => {
  const { actor } = run(createMachine({ on: { GO: { guard: () => false, actions: () => {} } } }))
  expect(findOffers(actor.getSnapshot())[0].samples[0].reason).toBe('Its inline guard is false.')
})

test('an event that would crash its actor is not sent', () => {
  const { actor, track } = run(door)
  for (const type of ['UNLOCK', 'KNOCK']) expect(() => sendSafely(actor, { type }, {})).toThrow(/would crash/)
  expect(track().log).toHaveLength(1)
  sendSafely(actor, parseEvent('{"type": "KNOCK", "times": [1, 2]}'), {})
  expect(actor.getSnapshot().context.knocks).toBe(2)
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

test('a tick is logged only when it changes the state, and the log keeps the newest events', () => {
  const timer = createMachine({
    context: { left: 2 },
    initial: 'running',
    states: {
      running: {
        always: { guard: ({ context }) => context.left === 0, target: 'over' },
        on: { TICK: { actions: assign({ left: ({ context }) => context.left - 1 }) } },
      },
      over: {},
    },
  })
  const { send, track } = run(timer, { ticks: ['TICK'] })
  send('TICK')
  expect([track().log.length, track().snapshot.context.left]).toEqual([1, 1])
  send('TICK')
  expect(track().log.at(-1).after.value).toBe('over')
  for (let count = 0; count < LOG_LIMIT; count++) send('POKE')
  expect(track().log.map(({ event }) => event.type)).toEqual(Array(LOG_LIMIT).fill('POKE'))
})
