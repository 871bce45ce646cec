import { describe, expect, test } from 'vitest'
import { listTransitions, readChart } from '../../src/chart/model.ts'
import { foldedAtFirst } from '../../src/layout/folding.ts'
import { graphOf } from '../../src/layout/graph.ts'
import { layOutChart } from '../../src/layout/layOutChart.ts'
import { faultsOf } from './faults.ts'

/** Tests what must hold of the drawing of any machine. */
export const testDrawings = (machines) =>
  describe.each(machines)('$id', (machine) => {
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
