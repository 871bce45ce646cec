import { readChart, listStates, listTransitions } from 'crosshatch-visualizer/chart'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { StateMachine } from 'xstate'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'

const modules = import.meta.glob('/machines/**/*.ts', { eager: true })
const machines = new Set(
  Object.values(modules)
    .flatMap(Object.values)
    .filter((value) => value instanceof StateMachine),
)

test('every chart is found', () => {
  expect([...machines].map(({ id }) => id)).toEqual(
    expect.arrayContaining([
      'app',
      'statistics',
      'seat',
      'coach',
      'choices',
      'match',
      'here',
      'link',
      'live',
      'invite',
      'screens',
      'review',
    ]),
  )
})

test.each([...machines])('every state of $id has a one-line description', (machine) => {
  const lacking = listStates(readChart(machine)).filter(
    ({ description = '' }) => !/^.{8,110}$/.test(description),
  )
  expect(lacking.map(({ path }) => path)).toEqual([])
})

test('the main chart has at most ten states, a guarded PLAY between the turns and a way back from goodbye', () => {
  const chart = readChart(ticTacToeMachine)
  expect(chart.children.flatMap(listStates).length).toBeLessThanOrEqual(10)
  expect(
    listTransitions(chart)
      .filter(({ trigger, source }) => trigger === 'PLAY' || source === 'goodbye')
      .map(({ source, trigger, guard, targets }) => [source, trigger, guard?.name ?? '', ...targets]),
  ).toEqual([
    ['playing.xTurn', 'PLAY', 'isLegal', 'playing.oTurn'],
    ['playing.oTurn', 'PLAY', 'isLegal', 'playing.xTurn'],
    ['goodbye', 'NEW_GAME', '', 'playing'],
  ])
})

test('the main chart has at most six events at its root', () => {
  const atRoot = listTransitions(readChart(ticTacToeMachine)).filter(({ source }) => !source)
  const events = new Set(atRoot.map(({ trigger }) => trigger))
  expect(events).toContain('NEW_GAME')
  expect(events.size).toBeLessThanOrEqual(6)
})

/** The words of a text or of a name such as `openLink` or `OPEN_ROOM` that belong to a match with a distant friend. */
const findDistantWords = (text) =>
  text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .split(/[^a-z]+/i)
    .filter((word) => /^(rooms?|link(s|ed)?|live|sync|sockets?|(dis)?connect\w*)$/i.test(word))

test('the main chart knows nothing of rooms, links or live play', () => {
  expect(findDistantWords('openLink OPEN_ROOM ./live/x.ts delivers')).toEqual(['Link', 'ROOM', 'live'])

  const { events, implementations } = ticTacToeMachine
  const names = Object.values(implementations).flatMap(Object.keys)
  const sources = ['machine', 'setup', 'events'].map((name) =>
    readFileSync(`machines/tic-tac-toe/${name}.ts`, 'utf8'),
  )
  expect([...events, ...names, ...sources].flatMap(findDistantWords)).toEqual([])
})
