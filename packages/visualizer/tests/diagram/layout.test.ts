import { expect, test } from 'vitest'
import { layOutEveryView } from '../../src/layout/everyView.ts'
import { listStates, readChart } from '../../src/chart/model.ts'
import { everyFolding, foldedAtFirst } from '../../src/layout/folding.ts'
import { graphOf } from '../../src/layout/graph.ts'
import { layOutChart } from '../../src/layout/layOutChart.ts'
import { fromStored } from '../../src/layout/stored.ts'
import { testDrawings } from './drawings.ts'
import { FOREIGN } from './foreign.ts'

testDrawings(Object.values(FOREIGN))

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
  expect(foldedAtFirst(readChart(FOREIGN.checkout))).toEqual([])
  expect(foldedAtFirst(readChart(FOREIGN.hundredNested))).toHaveLength(10)
})

test('a key with a dot is not taken for a path', () => {
  const paths = listStates(readChart(FOREIGN.names)).map(({ path }) => path)
  expect(paths).toEqual(expect.arrayContaining(['a.b', 'a\\.b']))
})

test('stored layouts serve every folding, just as ELK would', async () => {
  const chart = readChart(FOREIGN.player)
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
