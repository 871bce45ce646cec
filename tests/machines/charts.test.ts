import { expect, test } from 'vitest'
import { StateMachine } from 'xstate'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { readChart, listStates, listTransitions } from '#visualizer/chart/model.ts'

const modules = import.meta.glob('/machines/**/*.ts', { eager: true })
const machines = new Set(
  Object.values(modules)
    .flatMap(Object.values)
    .filter((value) => value instanceof StateMachine),
)

test('every chart is found', () => {
  expect([...machines].map(({ id }) => id)).toEqual(
    expect.arrayContaining(['app', 'statistics', 'seat', 'coach', 'choices']),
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
