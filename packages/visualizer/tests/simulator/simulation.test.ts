import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as xstate from 'xstate'
import { readChart } from '../../src/chart/model.ts'
import { explainMoment } from '../../src/explain/explain.ts'
import { Simulation } from '../../src/simulator/simulation.ts'
import { readSituation } from '../../src/simulator/situation.ts'
import { anyPlan, buildMachine, EVENTS } from '../charts.ts'

const { and, createActor, createMachine, enqueueActions, fromCallback, fromPromise, not, raise, stateIn } =
  xstate

/** The chart goes through JSON, as it does on its way to the page. */
const simulationOf = (machine) =>
  new Simulation({ chart: JSON.parse(JSON.stringify(readChart(machine))), sources: {}, json: '' })
const simulate = (config, implementations) => simulationOf(createMachine(config, implementations))

const offers = (simulation) =>
  Object.fromEntries(readSituation(simulation).moves.buttons.map(({ label, outcome }) => [label, outcome]))
const press = (simulation, label) =>
  simulation.send(readSituation(simulation).moves.buttons.find((button) => button.label === label).type)

test('a simulation goes where the real machine goes, and back again', () => {
  const walk = fc.array(fc.tuple(fc.constantFrom(...EVENTS), fc.infiniteStream(fc.boolean())), {
    maxLength: 6,
  })
  fc.assert(
    fc.property(anyPlan, walk, (plan, steps) => {
      const real = buildMachine(xstate, plan, { ask: (name) => simulation.answerTo(name), note() {} })
      real.options.maxIterations = 500
      const simulation = simulationOf(real)
      const actor = createActor(real)
      actor.subscribe({ error() {} })
      actor.start()
      const place = ({ status, value }) => ({ status, value })
      const places = [place(actor.getSnapshot())]
      for (const [type, answers] of steps) {
        for (const { name } of simulation.questions) simulation.choose(name, answers.next().value)
        if (actor.getSnapshot().status !== 'active') break
        actor.send({ type })
        // A loop that only counts is endless in the real machine alone, because a simulation has no context.
        if (actor.getSnapshot().status === 'error') break
        simulation.send(type)
        places.push(place(actor.getSnapshot()))
      }
      fc.pre(places[0].status !== 'error')
      for (const { log } of simulation.tracks)
        for (const moment of log) expect(explainMoment(moment).doubt).not.toBe('unexpected')
      for (const [count, expected] of [...places.entries()].reverse()) {
        expect(place(simulation.snapshot)).toEqual(expected)
        simulation.goBackTo(Math.max(0, count - 1))
      }
    }),
    { numRuns: 60, seed: 26 },
  )
})

test('timers and actors wait for the person, and each move says where it leads', () => {
  const simulation = simulate(
    {
      initial: 'loading',
      states: {
        loading: {
          invoke: [{ src: 'prices', onDone: 'shown.first' }, { src: 'socket' }],
          after: { 0: 'late' },
          on: { 'key.*': { actions: 'beep' } },
        },
        shown: {
          initial: 'first',
          states: { first: { entry: raise({ type: 'ON' }), on: { ON: 'last' } }, last: { type: 'final' } },
          onDone: 'end',
        },
        late: {},
        end: { type: 'final' },
      },
    },
    { actors: { prices: fromPromise(async () => 1), socket: fromCallback(() => {}) } },
  )
  expect(offers(simulation)).toEqual({
    'Resolve prices': '→ end',
    'Reject prices': 'crashes: nothing handles the error',
    'Reject socket': 'crashes: nothing handles the error',
    'key.*': 'stays here',
    'Skip timer: after 0 s': '→ late',
  })
  press(simulation, 'Reject prices')
  expect(readSituation(simulation).moves).toEqual({ buttons: [], ending: 'The machine has crashed.' })
  simulation.goBackTo(0)
  press(simulation, 'Resolve prices')
  expect(simulation.snapshot).toMatchObject({ status: 'done', value: 'end' })
})

test('a named guard answers alike wherever it is used, and stateIn is worked out', () => {
  const simulation = simulate({
    initial: 'a',
    states: {
      a: {
        on: {
          YES: { guard: 'isReady', target: 'b' },
          NO: { guard: not('isReady'), target: 'b' },
          HERE: { guard: and([stateIn('a'), 'isReady']), target: 'b' },
          THERE: { guard: stateIn('b'), target: 'b' },
        },
      },
      b: {},
    },
  })
  const blocked = 'blocked by a guard'
  expect(simulation.questions.map(({ name }) => name)).toEqual(['isReady'])
  expect(offers(simulation)).toEqual({ YES: '→ b', NO: blocked, HERE: '→ b', THERE: blocked })
  simulation.choose('isReady', false)
  expect(offers(simulation)).toEqual({ YES: blocked, NO: '→ b', HERE: blocked, THERE: blocked })
})

test('an always waits for its guard, is not mistaken for an event, and cannot hang', () => {
  const simulation = simulate({
    initial: 'a',
    on: { '*': '.other' },
    states: {
      a: { always: { guard: 'isFull', target: 'b' } },
      b: { always: { guard: 'isAgain', target: 'a' } },
      other: {},
    },
  })
  expect(offers(simulation)).toEqual({ 'Take always': 'blocked by a guard', '*': '→ other' })
  simulation.choose('isFull', true)
  expect(offers(simulation)['Take always']).toBe('→ b')
  simulation.choose('isAgain', true)
  expect(offers(simulation)['Take always']).toBe('loops for ever with these answers')
  simulation.restart()
  expect(readSituation(simulation).moves.ending).toContain('loops for ever')
})

const door = (inside, event = 'PUSH') => ({
  initial: 'shut',
  states: {
    shut: { on: { [event]: 'open' } },
    open: { initial: 'ajar', states: { ajar: { on: { MORE: inside } }, [inside]: {} } },
  },
})

test.each([
  [{ ...door('wide'), on: { NEW: '.shut' } }, 'replayed', 'wide', 2],
  [door('wide', 'SHOVE'), 'restored', 'wide', 0],
  [door('gaping'), 'moved', 'ajar', 0],
])('a new version keeps the present state, or the nearest (%#)', (config, how, state, stepCount) => {
  const earlier = simulate(door('wide'))
  for (const type of ['PUSH', 'MORE']) earlier.send(type)
  const next = simulate(config)
  expect(next.takeOver(earlier)).toBe(how)
  expect(next.snapshot.value).toEqual({ open: state })
  expect(next.script.steps).toHaveLength(stepCount)
})

test('an actor ends once and a timer fires once, until their state is entered again', () => {
  const simulation = simulate({
    initial: 'page',
    states: {
      page: {
        invoke: { src: 'load', onDone: '.shown' },
        after: { 1000: { actions: 'warn' } },
        on: { RELOAD: { target: 'page', reenter: true } },
        initial: 'blank',
        states: { blank: {}, shown: {} },
      },
    },
  })
  const atFirst = offers(simulation)
  press(simulation, 'Resolve load')
  expect(Object.keys(offers(simulation))).toEqual(['RELOAD', 'Skip timer: after 1 s'])
  press(simulation, 'Skip timer: after 1 s')
  expect(Object.keys(offers(simulation))).toEqual(['RELOAD'])
  press(simulation, 'RELOAD')
  expect(offers(simulation)).toEqual(atFirst)
  const [{ log }] = simulation.tracks
  expect(log.flatMap((moment) => explainMoment(moment).actions).map(({ name }) => name)).toEqual(['warn'])
  simulation.goBackTo(1)
  expect(Object.keys(offers(simulation))).toEqual(['RELOAD', 'Skip timer: after 1 s'])
})

test('each branch can be taken, though its guard has the label of another', () => {
  const hasRole =
    (role) =>
    ({ context }) =>
      context.role === role
  const isOver = (key) => ({ type: 'isOver', params: ({ context }) => context[key] })
  for (const guards of [['admin', 'guest'].map(hasRole), ['high', 'low'].map(isOver)]) {
    const GO = [
      { guard: guards[0], target: 'b' },
      { guard: guards[1], target: 'c' },
    ]
    const simulation = simulate({ initial: 'a', states: { a: { on: { GO } }, b: {}, c: {} } })
    const [first, second] = simulation.questions.map(({ name }) => name)
    expect(second).toBe(`${first} (branch 2)`)
    simulation.choose(first, false)
    expect(offers(simulation)).toEqual({ GO: '→ c' })
  }
})

test('a move says what it cannot know, and calls only a loop a loop', () => {
  const on = {
    QUEUE: { actions: enqueueActions(({ enqueue }) => enqueue.raise({ type: 'LOST' })) },
    PASS: { target: 'b', actions: raise(({ event }) => event.inner) },
    LOST: { guard: stateIn('#nowhere'), target: 'b' },
  }
  expect(offers(simulate({ initial: 'a', states: { a: { on }, b: {} } }))).toEqual({
    QUEUE: 'stays here, unless an action raises an event',
    PASS: '→ b, unless an action raises an event',
    LOST: expect.stringMatching(/^crashes: .*#nowhere/s),
  })
})

test('a move names its state by its path if another state has the same name', () => {
  const simulation = simulate({
    initial: 'idle',
    states: {
      idle: { on: { IN: 'tool', DEEP: 'tool.busy' } },
      tool: { initial: 'idle', states: { idle: {}, busy: {} } },
    },
  })
  expect(offers(simulation)).toEqual({ IN: '→ tool.idle', DEEP: '→ busy' })
})
