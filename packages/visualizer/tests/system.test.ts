import { expect, test } from 'vitest'
import { createActor, createMachine, fromCallback, sendTo, SimulatedClock } from 'xstate'
import { buildTree, pickVisible } from '../src/actors/tree.ts'
import { createRecorder } from '../src/recorder/recorder.ts'
import { readDelays } from '../src/timeline/delays.ts'
import { createMerger } from '../src/timeline/entries.ts'
import { findLanes } from '../src/timeline/lanes.ts'
import { foldRuns, isEntry } from '../src/timeline/rows.ts'

function run(config, options = {}) {
  const recorder = createRecorder()
  const actor = createActor(createMachine(config), { inspect: recorder.inspect, ...options })
  actor.subscribe({ error() {} })
  actor.start()
  return { recorder, actor, tracks: () => [...recorder.tracks] }
}

const nothing = { actions() {} }
const child = createMachine({
  id: 'child',
  on: {
    PING: nothing,
    BREAK: {
      actions() {
        throw new Error('It broke.')
      },
    },
  },
})
const FAMILY = {
  id: 'parent',
  invoke: { id: 'child', src: child },
  on: { MOVE: { guard: ({ event }) => !event.isBad, actions: sendTo('child', { type: 'PING' }) }, '*': {} },
}
const rowsOf = (tracks, limit = 40) => foldRuns(createMerger()(tracks), limit, () => false).rows
const treeOf = (tracks, matches?) =>
  buildTree(tracks, { statusOf: (track) => track.snapshot.status, matches })

test('merging a little at a time gives all the logs in the order of sending', () => {
  const { actor, tracks, recorder } = run(FAMILY)
  const merge = createMerger()
  function check() {
    const moments = tracks().flatMap(({ log }) => log)
    expect(merge(tracks()).map(({ order, droppedBefore }) => [order, droppedBefore])).toEqual(
      moments
        .sort((a, b) => a.order - b.order)
        .map(({ order, droppedBefore }) => [order, droppedBefore ?? 0]),
    )
  }
  for (let count = 0; count < 1500; count++) {
    actor.send({ type: count % 7 ? 'MOVE' : 'CLICK' })
    if (count % 97 === 0) check()
  }
  actor.stop()
  check()
  recorder.dropEnded()
  expect(merge(tracks())).toEqual([])
})

test('a flood folds with what it sets off, around the other events and a refusal, and nothing is uncounted', () => {
  const { actor, tracks } = run(FAMILY)
  for (const event of [{ type: 'LOGIN' }, { type: 'MOVE', isBad: true }, undefined]) {
    for (let count = 0; count < 100; count++) actor.send({ type: 'MOVE' })
    if (event) actor.send(event)
  }
  const summary = (row) => (isEntry(row) ? row.type : row.folded)
  expect(rowsOf(tracks()).map(summary)).toEqual([
    'init',
    'init',
    200,
    'LOGIN',
    200,
    'MOVE',
    198,
    'MOVE',
    'PING',
  ])

  for (let count = 0; count < 1000; count++) actor.send({ type: 'MOVE' })
  const total = rowsOf(tracks()).reduce((sum, row) => sum + (isEntry(row) ? 1 : row.folded + row.dropped), 0)
  expect(total).toBe(2604)
})

test('a lifeline runs from an actor’s start to its end', () => {
  const { actor, tracks } = run({
    id: 'parent',
    initial: 'a',
    states: { a: { on: { GO: 'b' } }, b: { invoke: { src: child }, on: { GO: 'a' } } },
  })
  for (let count = 0; count < 2; count++) actor.send({ type: 'GO' })
  actor.send({ type: 'LATE' })
  const rows = rowsOf(tracks())
  const spans = findLanes(rows, tracks()).map(({ actor, first, last }) => [
    actor?.name,
    rows[first].type,
    rows[last].type,
  ])
  expect(spans).toEqual([
    [undefined, 'init', 'LATE'],
    ['parent', 'init', 'LATE'],
    ['child', 'init', 'stop'],
  ])
})

test('a folded group counts its crashes, and shows them', () => {
  const { actor, tracks } = run({
    context: ({ spawn }) => ({ all: Array.from({ length: 500 }, (_, id) => spawn(child, { id: `c${id}` })) }),
    on: { '*': nothing },
  })
  actor.getSnapshot().context.all[321].send({ type: 'BREAK' })
  const [group] = treeOf(tracks())[0].children
  expect(group).toMatchObject({ name: 'child', size: 500, running: 499, crashed: 1 })
  expect(pickVisible(group.children, 0).map(({ track }) => track.id)).toEqual(['c321'])
})

test('an actor hangs under its nearest listed ancestor, and a search keeps the way to it', () => {
  const middle = createMachine({ id: 'middle', invoke: { id: 'leaf', src: fromCallback(() => {}) } })
  const { tracks } = run({ id: 'top', invoke: [{ src: middle }, { src: child }] })
  const names = (items) =>
    items.flatMap(({ track, children }) => [track.name, ...(children.length ? [names(children)] : [])])
  expect(names(treeOf(tracks().filter(({ name }) => name !== 'middle')))).toEqual(['top', ['leaf', 'child']])
  expect(names(treeOf(tracks(), ({ name }) => name === 'leaf'))).toEqual(['top', ['middle', ['leaf']]])
})

test('a delay under a simulated clock has a length but no time at which it is due', () => {
  const clock = new SimulatedClock()
  const { tracks } = run({ initial: 'a', states: { a: { after: { 5000: 'b' } }, b: {} } }, { clock })
  expect(readDelays(tracks())).toMatchObject([{ ms: 5000, dueAt: undefined }])
  clock.increment(5000)
  expect(readDelays(tracks())).toEqual([])
})
