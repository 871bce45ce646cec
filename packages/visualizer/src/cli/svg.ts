import type { ChartState } from '../chart/model.ts'
import { chartToSvg } from '../diagram/svg.ts'
import { layOutChart } from '../layout/layOutChart.ts'

export const drawSvg = (chart: ChartState): Promise<string> => chartToSvg(chart, layOutChart)
