import type { ChartState } from '#visualizer/chart/model.ts'
import { chartToSvg } from '#visualizer/diagram/svg.ts'
import { layOutChart } from '#visualizer/layout/layOutChart.ts'

export const drawSvg = (chart: ChartState): Promise<string> => chartToSvg(chart, layOutChart)
