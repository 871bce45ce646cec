import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as xstate from 'xstate'
import { readChart, statePath } from '../src/chart/model.ts'
import { checkChart, placeOf } from '../src/check/check.ts'
import { findReachable } from '../src/check/reach.ts'
import { Tree } from '../src/check/tree.ts'
import { markedSources, markPlaces, notePlaces } from '../src/exports/sources.ts'
import { anyPlan, buildMachine, EVENTS } from './charts.ts'
import { VERSIONS } from './support.ts'

const { assign, createActor, createMachine, fromCallback, fromPromise } = xstate

const machineOf = (states, root = {}) =>
  createMachine({ id: 'm', initial: Object.keys(states)[0], states, ...root })
const check = (...args) =>
  checkChart(readChart(machineOf(...args))).map(({ rule, state }) => `${rule} ${state}`)
const inside = (states, more = {}) => ({ initial: Object.keys(states)[0], states, ...more })

describe('unreachable-state', () => {
  test.each([
    ['nothing leads to it', { a: {}, b: inside({ x: {} }) }, ['b']],
    ['only a dead state leads to it', { a: {}, b: { on: { GO: 'c' } }, c: { on: { GO: 'b' } } }, ['b', 'c']],
    [
      'every way in passes the initial state by',
      { a: { on: { GO: 'b.y' } }, b: inside({ x: {}, y: {} }) },
      ['b.x'],
    ],
    ['an id leads to it', { a: { after: { 1: '#far' } }, b: { id: 'far' } }, []],
    ['a route leads to it', { a: {}, b: { id: 'b', route: {} } }, []],
    ['a wildcard may lead to it', { a: { on: { GO: {}, '*': 'b' } }, b: {} }, []],
    [
      'it is another region',
      { a: { on: { GO: 'b.x' } }, b: { type: 'parallel', states: { x: {}, y: inside({ z: {} }) } } },
      [],
    ],
    [
      "it is a history's default",
      { a: { on: { GO: 'b.h', IN: 'b' } }, b: inside({ x: {}, y: {}, h: { type: 'history', target: 'y' } }) },
      [],
    ],
    [
      'a shallow history starts its parent afresh',
      {
        a: inside({
          x: { on: { GO: 'y.q', BACK: 'h' } },
          y: inside({ p: {}, q: {} }),
          h: { type: 'history' },
        }),
      },
      [],
    ],
  ])('when %s', (_, states, dead) =>
    expect(check(states)).toEqual(dead.map((path) => `unreachable-state ${path}`)),
  )

  test.each(VERSIONS)('the %s XState never enters a state that is called unreachable', (_, library) => {
    let dead = 0
    fc.assert(
      fc.property(
        anyPlan,
        fc.array(fc.constantFrom(...EVENTS), { minLength: 25 }),
        fc.array(fc.boolean(), { minLength: 60 }),
        (plan, events, answers) => {
          const entered = new Set()
          const left = [...answers]
          const machine = buildMachine(library, plan, {
            ask: () => left.pop() ?? false,
            note: (name) => entered.add(name),
          })
          const actor = library.createActor(machine)
          actor.subscribe({ error() {} })
          actor.start()
          for (const type of events) if (actor.getSnapshot().status === 'active') actor.send({ type })
          const tree = new Tree(readChart(machine))
          const reachable = findReachable(tree)
          for (const state of tree.states.filter((each) => !reachable.has(each))) {
            dead++
            expect(entered).not.toContain(`enter ${state.stateId}`)
            expect(actor.getSnapshot()._nodes?.map(statePath) ?? []).not.toContain(state.path)
          }
        },
      ),
      { seed: 1, numRuns: 120 },
    )
    expect(dead).toBeGreaterThan(100)
  })
})

test('a branch after one with no guard is shadowed, and leads nowhere', () => {
  expect(check({ a: { on: { GO: ['b', { guard: 'x', target: 'c' }] } }, b: {}, c: {} })).toEqual([
    'shadowed-transition a',
    'unreachable-state c',
  ])
  expect(
    check({ a: { on: { GO: [{ guard: 'x', target: 'b' }, 'a'] } }, b: {} }, { on: { GO: '.b' } }),
  ).toEqual([])
})

describe('unhandled-error', () => {
  const invoke = { id: 'job', src: fromPromise(() => Promise.reject(new Error('no'))) }
  const regions = (on) => ({ type: 'parallel', states: { x: { invoke }, y: { on } } })

  test.each([
    ['nothing', { a: { invoke } }],
    ['onError', { a: { invoke: { ...invoke, onError: {} } } }],
    ['an ancestor', { a: inside({ x: { invoke } }, { on: { 'xstate.error.actor.job': {} } }) }],
    ['a child', { a: inside({ x: { on: { 'xstate.error.*': {} } } }, { invoke }) }],
    ['a wildcard', { a: { invoke, on: { '*': {} } } }],
    ['another wildcard', { a: { invoke, on: { 'error.*': {} } } }],
    ['another region', { a: regions({ 'xstate.error.actor.*': {} }) }],
    ['a sibling', { a: { invoke, on: { GO: 'b' } }, b: { on: { '*': {} } } }],
    ['leaving at once', { a: { invoke, always: 'b' }, b: {} }],
  ])('with %s to handle it, there is a finding exactly if the machine stops', async (_, states) => {
    const actor = createActor(machineOf(states))
    actor.subscribe({ error() {} })
    actor.start()
    await new Promise((resolve) => setImmediate(resolve))
    expect(check(states)).toEqual(actor.getSnapshot().status === 'error' ? ['unhandled-error a'] : [])
  })

  test('only promises count, and an actor that is provided later counts if its result is awaited', () => {
    expect(
      check({ a: { invoke: [{ src: fromCallback(() => {}) }, { src: createMachine({}), onDone: {} }] } }),
    ).toEqual([])
    expect(check({ a: { invoke: { src: 'later' } } })).toEqual([])
    expect(check({ a: { invoke: { src: 'later', onDone: {} } } })).toEqual(['unhandled-error a'])
  })
})

const count = assign({ count: ({ context }) => (context.count ?? 0) + 1 })
const out = { guard: () => true, target: '#m.z' }
const never = { guard: () => false, target: 'b' }

test.each([
  ['two states', { a: { always: 'b' }, b: { always: 'a' } }],
  ['branches that all stay', { a: { always: [never, 'c'] }, b: { always: 'a' }, c: { always: 'a' } }],
  ['a guarded way out', { a: { always: 'b' }, b: { always: [out, 'a'] }, z: {} }],
  [
    'a way out into another circle',
    { a: { always: 'b' }, b: { always: [out, 'a'] }, z: { always: 'y' }, y: { always: 'z' } },
  ],
  ['an initial state', { a: inside({ x: { always: '#m.a' } }, { entry: 'tell' }) }],
  ['no target and an assign', { a: { always: { actions: count } } }],
  ['no target and no assign', { a: { always: { actions: 'tell' } } }],
  ['reentering with an assign', { a: { entry: count, always: { target: 'a', reenter: true } } }],
  ["a parent's always to its child", { a: inside({ x: {}, y: {} }, { always: '.y' }) }],
  ["a child's way out", { a: inside({ x: { always: out } }, { always: 'b' }), b: { always: 'a' }, z: {} }],
  [
    'one region',
    { a: { type: 'parallel', states: { x: inside({ p: { always: 'q' }, q: { always: 'p' } }), y: {} } } },
  ],
  [
    "another region's way out",
    {
      a: {
        type: 'parallel',
        states: { y: { always: out }, x: inside({ p: { always: 'q' }, q: { always: 'p' } }) },
      },
      z: {},
    },
  ],
])('with %s, there is an always-loop exactly if XState never settles', (_, states) => {
  const actor = createActor(machineOf(states, { options: { maxIterations: 50 } }))
  const loops = check(states).filter((finding) => finding.startsWith('always-loop'))
  expect(loops).toHaveLength(actor.getSnapshot().status === 'error' ? 1 : 0)
})

test("a history's default must exist", () => {
  expect(check({ a: {}, h: { type: 'history', target: 'gone' } })).toEqual(['missing-target h'])
})

test('a finding is placed where it is written, and a comment there silences it and no other', () => {
  notePlaces()
  const { code } = markPlaces(
    'app.js',
    `const result = xstate.setup({ actors: { job: xstate.fromPromise(async () => {}) } }).createMachine({
      initial: 'a',
      states: {
        a: {
          invoke: [
            { src: 'job' }, // statechart-ignore
            { src: 'job' },
          ],
        },
        // statechart-ignore unreachable-state: a saved snapshot starts here.
        // It is rare.
        b: {},
        c: {},
        /* statechart-ignore unhandled-error */
        d: {},
      },
    })`,
  )
  const machine = new Function('xstate', `${code}\nreturn result`)(xstate)
  const findSource = markedSources(machine)
  const lines = (findings) => findings.map((finding) => placeOf(finding, findSource).line)
  expect(lines(checkChart(readChart(machine)))).toEqual([6, 7, 12, 13, 15])
  expect(lines(checkChart(readChart(machine), findSource))).toEqual([7, 13, 15])
})
