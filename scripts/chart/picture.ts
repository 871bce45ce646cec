import { readChart, chartToSvg, layOutChart } from 'crosshatch-visualizer/chart'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'

export const PICTURE = 'docs/statechart.svg'

/** The overview, as the panel opens on it. */
export const drawPicture = (): Promise<string> =>
  chartToSvg(readChart(ticTacToeMachine), layOutChart, { hasDetails: false })
