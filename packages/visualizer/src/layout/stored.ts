import type { LayOut, Layout, View } from '../chart/layoutSource.ts'
import type { ChartState } from '../chart/model.ts'
import { foldsThatShow } from './folding.ts'
import { byParts } from './regions.ts'

/** Every view of every independent part of one chart, laid out beforehand, by `viewKey`. */
export type StoredLayouts = Partial<Record<string, Layout>>

export const viewKey = (part: ChartState, { folded, hasDetails, shape }: View): string =>
  JSON.stringify([part.path, shape, hasDetails, ...foldsThatShow(part, folded)])

/** Looks layouts up, so that a page whose machines are known beforehand need not load ELK. */
export const fromStored = (load: () => Promise<StoredLayouts>): LayOut =>
  byParts(async (part, view) => {
    const layout = (await load())[viewKey(part, view)]
    if (!layout) throw new Error(`No layout is stored for the view ${viewKey(part, view)}.`)
    return layout
  })
