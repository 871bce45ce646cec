import { describe, expect, test } from 'vitest'
import { layOutEveryView } from '#scripts/chart/everyView.ts'
import { machines } from '#scripts/chart/machines.ts'
import { listStates, listTransitions, readChart } from '#visualizer/chart/model.ts'
import { everyFolding, foldedAtFirst } from '#visualizer/layout/folding.ts'
import { graphOf } from '#visualizer/layout/graph.ts'
import { layOutChart } from '#visualizer/layout/layOutChart.ts'
import { fromStored } from '#visualizer/layout/stored.ts'
import { faultsOf } from './faults.ts'
import { FOREIGN } from './foreign.ts'

const chartOf = (id) => readChart(machines.find((machine) => machine.id === id))

describe.each([...machines, ...Object.values(FOREIGN)])('$id', (machine) => {
  const chart = readChart(machine)

  test.each([
    ['as it opens', { folded: foldedAtFirst(chart), hasDetails: false, shape: 'tall' }],
    ['in full', { folded: [], hasDetails: true, shape: 'wide' }],
  ])('has nothing drawn over anything else %s', async (_, view) => {
    expect(faultsOf(graphOf(chart, view), await layOutChart(chart, view))).toEqual([])
  })

  test('has an arrow for each target of each transition', () => {
    const drawn = graphOf(chart, { folded: [], hasDetails: false }).arrows.flatMap(
      ({ from, to, transitions }) =>
        transitions.map(({ id }) => [id, from.state.path, to.state.path].join(' ')),
    )
    const written = listTransitions(chart).flatMap(({ id, source, targets }) =>
      targets.map((target) => [id, source, target].join(' ')),
    )
    expect(drawn.sort()).toEqual(written.sort())
  })
})

test('the arrows of hidden states attach to the folded state, and those inside it go', () => {
  const { arrows } = graphOf(readChart(FOREIGN.player), { folded: ['on'], hasDetails: false })
  const read = arrows.map(({ from, to, transitions }) => [
    from.state.path,
    to.state.path,
    transitions.map(({ trigger }) => trigger),
  ])
  expect(read).toEqual([
    ['', 'broken', ['UNPLUG']],
    ['off', 'on', ['POWER']],
    ['on', 'off', ['POWER', 'after 60 s']],
  ])
})

test('a small chart opens unfolded, and a large one with its deeper levels folded', () => {
  expect(foldedAtFirst(chartOf('ticTacToe'))).toEqual([])
  expect(foldedAtFirst(readChart(FOREIGN.checkout))).toEqual([])
  expect(foldedAtFirst(readChart(FOREIGN.hundredNested))).toHaveLength(10)
})

test('a key with a dot is not taken for a path', () => {
  const paths = listStates(readChart(FOREIGN.names)).map(({ path }) => path)
  expect(paths).toEqual(expect.arrayContaining(['a.b', 'a\\.b']))
})

test('stored layouts serve every folding, just as ELK would', async () => {
  const chart = chartOf('rulebound')
  const stored = JSON.parse(JSON.stringify(await layOutEveryView(chart)))
  const lookUp = fromStored(async () => stored)
  const everythingFolded = listStates(chart)
    .slice(1)
    .filter(({ children }) => children.length > 0)
    .map(({ path }) => path)
  for (const folded of [...everyFolding(chart), everythingFolded]) {
    const view = { folded, hasDetails: false, shape: 'wide' }
    expect(await lookUp(chart, view)).toEqual(await layOutChart(chart, view))
  }
})
