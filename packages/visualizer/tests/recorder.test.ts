import { describe, expect, onTestFinished, test, vi } from 'vitest'
import * as newest from 'xstate'
import * as tooNew from 'xstate-too-new'
import * as tooOld from 'xstate-too-old'
import { explainMoment, isCrash } from '../src/explain/explain.ts'
import { createRecorder, LOG_LIMIT } from '../src/recorder/recorder.ts'
import { ENDED_LIMIT, RUNNING_LIMIT } from '../src/recorder/roster.ts'
import { findMoment } from '../src/recorder/track.ts'
import { record, settle, typesIn, VERSIONS } from './support.ts'

const failure = new Error('It broke.')
function fail() {
  throw failure
}

/** A list that is full drops up to a tenth at once. */
function expectNearly(size, limit) {
  expect(size).toBeLessThanOrEqual(limit)
  expect(size).toBeGreaterThanOrEqual(0.9 * limit)
}

describe.each(VERSIONS)('on the %s XState', (_, xstate) => {
  const { assign, createMachine, fromCallback, fromObservable, fromPromise, fromTransition, sendTo } = xstate

  test.each(
    Object.entries({
      'an assign': { actions: assign({ name: fail }) },
      'an action': { actions: fail },
      'a guard': { guard: fail, target: 'b' },
      'an entry action': 'bad',
    }),
  )('a crash in %s is logged with its event, and its listeners are told', async (_, GO) => {
    const { actor, recorder, track } = record(
      xstate,
      createMachine({ initial: 'a', states: { a: { on: { GO } }, b: {}, bad: { entry: fail } } }),
    )
    const listener = vi.fn()
    recorder.subscribe(listener)
    actor.send({ type: 'GO' })
    await settle()
    expect(listener).toHaveBeenCalledOnce()
    expect(track.snapshot.status).toBe('error')
    expect(track.snapshot.error.message).toContain('It broke.')
    expect(track.log.filter(isCrash).map(({ event }) => event.type)).toEqual(['GO'])
    expect(explainMoment(track.log.at(-1))).toEqual({ verdicts: [], taken: [], actions: [], doubt: 'crash' })
  })

  test('the event that crashed an actor is told from those that came after it', () => {
    const machine = createMachine({
      on: { GO: { actions: [({ self }) => self.send({ type: 'WAITING' }), assign(fail)] } },
    })
    const { actor, track, send } = record(xstate, machine)
    actor.send({ type: 'GO' })
    expect(send('LATE').refusal).toEqual({ code: 'stopped' })
    expect(track.log.filter(isCrash).map(({ event }) => event.type)).toEqual(['GO'])
    expect(typesIn(track).at(-1)).toBe('LATE')
  })

  test('an actor that cannot even start is listed with its error', () => {
    const { track } = record(xstate, createMachine({ id: 'broken', context: fail }))
    expect(track).toMatchObject({
      name: 'broken',
      kind: 'machine',
      snapshot: { status: 'error', error: failure },
    })
    expect(typesIn(track)).toEqual(['xstate.init'])
  })

  test('a promise that fails, and the child that it brings down, keep their logs', async () => {
    const payment = createMachine(
      { id: 'payment', invoke: { src: 'charge', input: { amount: 42 } } },
      { actors: { charge: fromPromise(async () => fail()) } },
    )
    const shop = createMachine({
      initial: 'paying',
      states: { paying: { invoke: { src: payment, onError: 'failed' } }, failed: {} },
    })
    const { track, find } = record(xstate, shop)
    await settle()
    expect(find('charge')).toMatchObject({
      kind: 'promise',
      input: { amount: 42 },
      snapshot: { status: 'error', error: failure },
    })
    expect(find('charge').parent).toBe(find('payment'))
    const crashes = [find('charge'), find('payment')].map(({ log }) => log.filter(isCrash))
    expect(crashes.map(({ length }) => length)).toEqual([1, 1])
    const inOrder = [...crashes.flat(), track.log.at(-1)]
    expect(inOrder.map(({ sender }) => sender.name)).toEqual(['charge', 'charge', 'payment'])
    expect(inOrder.toSorted((a, b) => a.order - b.order)).toEqual(inOrder)
    expect(explainMoment(crashes[1][0]).doubt).toBeUndefined()
  })

  test('every kind of actor is listed, and is seen to end', async () => {
    const actors = {
      promise: fromPromise(async () => 7),
      callback: fromCallback(({ receive, sendBack }) => receive(() => sendBack({ type: 'PONG' }))),
      transition: fromTransition((count) => count + 1, 0),
      observable: fromObservable(() => ({ subscribe: () => ({ unsubscribe() {} }) })),
    }
    const invoke = Object.keys(actors).map((id) => ({ id, src: id }))
    const machine = createMachine(
      { invoke, on: { PING: { actions: sendTo('callback', { type: 'PING' }) } } },
      { actors },
    )
    const { actor, track, find, send } = record(xstate, machine)
    send('PING')
    await settle()
    expect(track.log.find(({ event }) => event.type === 'PONG').sender.name).toBe('callback')
    actor.stop()
    expect(Object.keys(actors).map((name) => [find(name).kind, find(name).snapshot.status])).toEqual([
      ['promise', 'done'],
      ['callback', 'stopped'],
      ['transition', 'stopped'],
      ['observable', 'stopped'],
    ])
    expect(find('promise').snapshot.output).toBe(7)
    expect(typesIn(find('promise'))).toEqual(['xstate.init', 'xstate.promise.resolve'])
  })

  test.each([{ type: undefined }, { type: 3 }, {}])(
    'the event %j is logged, and the app goes on as it would',
    async (sent) => {
      for (const logic of [createMachine({}), fromTransition((count) => count + 1, 0)]) {
        const unwatched = xstate.createActor(logic)
        unwatched.subscribe({ error() {} })
        unwatched.start().send(sent)
        const { actor, track } = record(xstate, logic)
        actor.send(sent)
        await settle()
        expect(track.snapshot.status).toBe(unwatched.getSnapshot().status)
        expect(track.snapshot.context).toEqual(unwatched.getSnapshot().context)
        expect(track.log.at(-1).event).toEqual({ type: '(no type)', sent })
      }
    },
  )

  test('the flood that crashed an actor does not push the crash out', () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    onTestFinished(() => vi.restoreAllMocks())
    const { actor, track } = record(xstate, createMachine({ on: { MOVE: { actions: assign(fail) } } }))
    for (let x = 0; x < 2 * LOG_LIMIT; x++) actor.send({ type: 'MOVE', x })
    expect(track.log.find(isCrash).event).toEqual({ type: 'MOVE', x: 0 })
  })

  test('an actor that is inspected after its start has its first event explained', () => {
    const recorder = createRecorder()
    const actor = xstate
      .createActor(createMachine({ initial: 'a', states: { a: { on: { GO: 'b' } }, b: {} } }))
      .start()
    actor.system.inspect({ next: recorder.inspect })
    actor.send({ type: 'GO' })
    const [moment] = recorder.trackOf(actor).log
    expect([moment.before.value, moment.after.value]).toEqual(['a', 'b'])
    expect(explainMoment(moment).taken).toMatchObject([{ source: 'a', targets: ['b'] }])
  })

  test('an event that was sent before the start is handled after it', () => {
    const { inspect, trackOf } = createRecorder()
    const actor = xstate.createActor(createMachine({ on: { EARLY: { actions: () => {} } } }), { inspect })
    actor.send({ type: 'EARLY' })
    expect(trackOf(actor)).toBeUndefined()
    expect(typesIn(trackOf(actor.start()))).toEqual(['xstate.init', 'EARLY'])
  })
})

const { assign, createActor, createMachine, fromPromise, spawnChild } = newest

test('a tick is logged only when it changes the state', () => {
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
  const { send, track } = record(newest, timer, { ticks: ['TICK'] })
  send('TICK')
  expect([track.log.length, track.snapshot.context.left]).toEqual([1, 1])
  send('TICK')
  expect(track.log.at(-1).after.value).toBe('over')
})

test('a flood of one event pushes out only itself, and the log knows what it lacks', () => {
  const { actor, track } = record(newest, createMachine({}))
  actor.send({ type: 'LOGIN' })
  for (let count = 0; count < 3 * LOG_LIMIT; count++) actor.send({ type: 'MOVE', count })
  const [, login, oldestMove] = track.log
  expect(typesIn(track)).toEqual(['xstate.init', 'LOGIN', ...Array(track.log.length - 2).fill('MOVE')])
  expectNearly(track.log.length, LOG_LIMIT)
  expect(oldestMove.droppedBefore).toBe(oldestMove.event.count)
  expect(findMoment(track.log, login.number)).toBe(login)
  expect(findMoment(track.log, login.number + 5)).toBeUndefined()
})

test('a thousand requests that succeed do not push out the one that failed', async () => {
  const request = fromPromise(async ({ input }) => input === 0 && fail())
  const machine = createMachine(
    {
      on: {
        GET: { actions: spawnChild('request', { input: ({ event }) => event.page }) },
        'xstate.error.*': { actions: () => {} },
      },
    },
    { actors: { request } },
  )
  const { actor, recorder } = record(newest, machine)
  for (let page = 0; page < 1000; page++) actor.send({ type: 'GET', page })
  await settle()
  expectNearly(recorder.tracks.size - 1, ENDED_LIMIT)
  expect([...recorder.tracks].filter(({ snapshot }) => snapshot.status === 'error')).toMatchObject([
    { input: 0 },
  ])
  recorder.dropEnded()
  expect(recorder.tracks.size).toBe(1)
})

test('root actors that nobody stops are not kept without end', () => {
  const recorder = createRecorder()
  const main = createActor(createMachine({ id: 'main' }), { inspect: recorder.inspect }).start()
  const machine = createMachine({ id: 'request' })
  for (let count = 0; count < RUNNING_LIMIT + 50; count++)
    createActor(machine, { inspect: recorder.inspect }).start()
  expectNearly(recorder.tracks.size, RUNNING_LIMIT)
  expect(recorder.tracks).toContain(recorder.trackOf(main))
})

test('a root that mounts again replaces the stopped one, and a hot reload replaces a crashed one too', () => {
  const recorder = createRecorder()
  const make = () =>
    createMachine({
      id: 'modal',
      invoke: { src: createMachine({ id: 'form' }) },
      on: { GO: { actions: assign(fail) } },
    })
  function start(machine) {
    const actor = createActor(machine, { inspect: recorder.inspect })
    actor.subscribe({ error() {} })
    return actor.start()
  }
  const listed = (name) =>
    [...recorder.tracks].filter((track) => track.name === name).map(({ snapshot }) => snapshot.status)
  const machine = make()
  for (let count = 0; count < 20; count++) start(machine).stop()
  expect([listed('modal'), listed('form')]).toEqual([['stopped'], ['stopped']])
  start(machine).send({ type: 'GO' })
  start(machine).stop()
  expect(listed('modal')).toEqual(['error', 'stopped'])
  start(make())
  expect(listed('modal')).toEqual(['active'])
})

test.each([
  ['an earlier release', tooOld],
  ['version 6', tooNew],
])('XState of %s gets one line, and the app carries on', (version, xstate) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const recorder = createRecorder()
  const machine = xstate.createMachine({
    initial: 'a',
    states: { a: { on: { GO: { target: 'b' } } }, b: {} },
  })
  const actor = xstate.createActor(machine, { inspect: recorder.inspect }).start()
  actor.send({ type: 'GO' })
  actor.send({ type: 'GO' })
  expect(actor.getSnapshot().value).toBe('b')
  expect(recorder.problem).toContain(`needs XState 5.7 or a later 5.x, but this actor runs on ${version}.`)
  expect(warn.mock.calls).toEqual([[recorder.problem]])
})

function startAll(machines, options) {
  const recorder = createRecorder(options)
  for (const machine of machines) {
    const actor = newest.createActor(machine, { inspect: recorder.inspect })
    actor.subscribe({ error() {} })
    actor.start()
    // Reading the list notices a crash at once.
    void recorder.tracks
  }
  return [...recorder.tracks].map(({ group, snapshot }) => `${group}: ${snapshot.status}`)
}

test('machines with no id are not taken for each other', () => {
  const lamp = () => newest.createMachine({ initial: 'on', states: { on: {} } })
  expect(startAll([newest.createMachine({ entry: fail }), lamp(), lamp()])).toEqual([
    'machine: error',
    'machine 2: active',
    'machine 2: active',
  ])
})

test('where nothing is hot-reloaded, the next machine from a factory does not replace a crash', () => {
  const request = (entry) => newest.createMachine({ id: 'request', entry })
  expect(startAll([request(fail), request()], { keepsEndedRoots: true })).toEqual([
    'request: error',
    'request: active',
  ])
})
