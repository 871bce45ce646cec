import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { readChart } from '#visualizer/chart/model.ts'
import { chartToSvg } from '#visualizer/diagram/svg.ts'
import { layOutChart } from '#visualizer/layout/layOutChart.ts'

export const PICTURE = 'docs/statechart.svg'

/** The overview, as the panel opens on it. */
export const drawPicture = (): Promise<string> =>
  chartToSvg(readChart(ticTacToeMachine), layOutChart, { hasDetails: false })
