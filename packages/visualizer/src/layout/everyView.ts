import type { Layout } from '../chart/layoutSource.ts'
import type { ChartState } from '../chart/model.ts'
import { everyFolding } from './folding.ts'
import { graphOf } from './graph.ts'
import { layoutsOf } from './layOutChart.ts'
import { independentParts } from './regions.ts'
import { packLayouts, viewKey, type StoredLayouts } from './stored.ts'

/** Lays out every view that a person can ask of a chart. */
export async function layOutEveryView(chart: ChartState): Promise<StoredLayouts> {
  const layouts = new Map<string, Layout>()
  for (const part of independentParts(chart)) {
    for (const folded of everyFolding(part)) {
      for (const hasDetails of [false, true]) {
        const layoutFor = await layoutsOf(graphOf(part, { folded, hasDetails }))
        for (const shape of ['wide', 'tall'] as const)
          layouts.set(viewKey(part, { folded, hasDetails, shape }), layoutFor(shape))
      }
    }
  }
  return packLayouts(layouts)
}
