import type { ChartState } from '../chart/model.ts'
import { everyFolding } from './folding.ts'
import { graphOf } from './graph.ts'
import { bestFor, candidatesFor } from './layOutChart.ts'
import { independentParts } from './regions.ts'
import { viewKey, type StoredLayouts } from './stored.ts'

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
