import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { readChart } from '#visualizer/chart.ts'
import { drawChart } from '#visualizer/drawing.ts'
import { layOut } from './layout.ts'

export const PICTURE = 'docs/statechart.svg'

export async function drawPicture(): Promise<string> {
  const chart = readChart(ticTacToeMachine)
  return drawChart(chart, await layOut(chart))
}
