import { describe, expect, test } from 'vitest'
import { createMachine } from 'xstate'
import { focusChart } from '../../src/chart/focus.ts'
import { listTransitions, readChart } from '../../src/chart/model.ts'
import { sceneOf } from '../../src/diagram/scene.ts'
import { chartToSvg } from '../../src/diagram/svg.ts'
import { graphOf } from '../../src/layout/graph.ts'
import { layOutChart } from '../../src/layout/layOutChart.ts'
import { fromStored, packLayouts, viewKey } from '../../src/layout/stored.ts'
import { layOutAsTrees } from '../../src/layout/treeLayout.ts'
import { testDrawings } from './drawings.ts'
import { faultsOf } from './faults.ts'
import { FOREIGN } from './foreign.ts'
import { SHAPES } from '../../../../scripts/bench/shapes.ts'

const VIEW = { folded: [], hasDetails: true, shape: 'wide' }
const chartOf = (config) => readChart(createMachine(config))
const draw = async (chart) => sceneOf(chart, VIEW, await layOutChart(chart, VIEW))
const inReadingOrder = ({ states }) =>
  states
    .slice(1)
    .toSorted(({ box: [x, y] }, { box: [x2, y2] }) => y - y2 || x - x2)
    .map(({ state }) => state.path)

testDrawings(Object.values(SHAPES).map((shape) => createMachine(shape(100))))

describe.each(Object.keys(SHAPES))('1,000 states in the shape %s', (name) => {
  test('are drawn with every transition, in about the shape of a screen', async () => {
    const chart = chartOf(SHAPES[name](1000))
    const { states, arrows, bounds } = await draw(chart)
    expect(states).toHaveLength(1001)
    const written = new Set(arrows.flatMap(({ words }) => words.map(({ part }) => part.id)))
    expect(listTransitions(chart).filter(({ id }) => !written.has(id))).toEqual([])
    expect(bounds[2] / bounds[3]).toBeGreaterThan(1)
    expect(bounds[2] / bounds[3]).toBeLessThan(2.5)
  })
})

test.each(['wide', 'tall'])('%s trees of any chart have nothing drawn over anything else', (shape) => {
  const random = Array.from({ length: 40 }, (_, seed) => chartOf(SHAPES.random(3 + seed, 1 + seed)))
  const backAndForth = chartOf({
    initial: 's0',
    states: Object.fromEntries(
      Array.from({ length: 30 }, (_, at) => [
        `s${at}`,
        { on: { NEXT: `s${(at + 1) % 30}`, BACK: `s${(at + 29) % 30}`, AGAIN: `s${at}` } },
      ]),
    ),
  })
  for (const chart of [...Object.values(FOREIGN).map(readChart), ...random, backAndForth]) {
    const graph = graphOf(chart, VIEW)
    expect(faultsOf(graph, layOutAsTrees(graph, shape))).toEqual([])
  }
})

test.each(['chain', 'hub'])('a %s keeps its order and its lines, and returns by stubs', async (name) => {
  const chart = chartOf(SHAPES[name](26))
  const scene = await draw(chart)
  expect(inReadingOrder(scene)).toEqual(chart.children.map(({ path }) => path))
  const stubs = scene.arrows.filter(({ target }) => target)
  expect(stubs.map(({ to, target }) => [to, target.name])).toEqual(Array(25).fill(['state0', 'state0']))
})

test('a chain with nothing but length is wrapped too', async () => {
  const states = Array.from({ length: 30 }, (_, at) => [
    `s${at}`,
    at < 29 ? { on: { NEXT: `s${at + 1}` } } : {},
  ])
  const { bounds } = await draw(chartOf({ initial: 's0', states: Object.fromEntries(states) }))
  expect(Math.max(bounds[2], bounds[3])).toBeLessThan(1000)
})

test('a small chart has a line for every arrow', async () => {
  const { arrows } = await draw(chartOf(SHAPES.chain(10)))
  expect(arrows.filter(({ target }) => target)).toEqual([])
})

test.each([4, 5, 7])('a hub of %i states keeps the order of writing too', async (count) => {
  const chart = chartOf(SHAPES.hub(count))
  const commands = inReadingOrder(await draw(chart)).filter((path) => path !== 'state0')
  expect(commands).toEqual(chart.children.slice(1).map(({ path }) => path))
})

test('a stub calls its target by a name that cannot be taken for another', () => {
  const chart = chartOf({
    id: 'top',
    initial: 'idle',
    states: {
      idle: {},
      off: {},
      a: { initial: 'idle', states: { idle: {} } },
      b: {
        initial: 'busy',
        states: { idle: {}, busy: { on: { A: 'idle', B: '#top.idle', C: '#top.a.idle', D: '#top.off' } } },
      },
    },
  })
  expect(graphOf(chart, VIEW).arrows.map(({ targetName }) => targetName)).toEqual([
    'idle',
    '#top.idle',
    'a.idle',
    'off',
  ])
})

test('in a file, a stub has its ends, its event and its target’s name', async () => {
  const svg = await chartToSvg(chartOf(SHAPES.chain(26)), layOutChart)
  expect(svg).toMatch(/<g data-from="state7" data-to="state0">.*>CANCEL<.*>state0</)
})

test('a picture of a part says how much it leaves out', async () => {
  const part = focusChart(chartOf(SHAPES.nested(100)), { depth: 1 })
  expect(await chartToSvg(part, layOutChart)).toMatch(/data-state-id="inner".*\+ 95 states not shown/)
})

test('a stored layout keeps its stubs', async () => {
  const chart = chartOf(SHAPES.hub(26))
  const layout = await layOutChart(chart, VIEW)
  const stored = packLayouts(new Map([[viewKey(chart, VIEW), layout]]))
  expect(await fromStored(async () => stored)(chart, VIEW)).toEqual(layout)
})
