import type { ChartState } from '#visualizer/chart/model.ts'
import { everyFolding } from '#visualizer/layout/folding.ts'
import { graphOf } from '#visualizer/layout/graph.ts'
import { bestFor, candidatesFor } from '#visualizer/layout/layOutChart.ts'
import { independentParts } from '#visualizer/layout/regions.ts'
import { viewKey, type StoredLayouts } from '#visualizer/layout/stored.ts'

/** Lays out every view that a person can ask of a chart. */
export async function layOutEveryView(chart: ChartState): Promise<StoredLayouts> {
  const layouts: StoredLayouts = {}
  for (const part of independentParts(chart)) {
    for (const folded of everyFolding(part)) {
      for (const hasDetails of [false, true]) {
        const candidates = await candidatesFor(graphOf(part, { folded, hasDetails }))
        for (const shape of ['wide', 'tall'] as const)
          layouts[viewKey(part, { folded, hasDetails, shape })] = bestFor(shape, candidates)
      }
    }
  }
  return layouts
}
