import type { Layout, View } from '../chart/layoutSource.ts'
import type { ChartState } from '../chart/model.ts'

export interface LayoutRequest {
  id: number
  chart: ChartState
  view: View
}

export type LayoutAnswer = { id: number; layout: Layout } | { id: number; problem: string }
