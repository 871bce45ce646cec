import './elkAsLibrary.ts'
import { errorMessage } from '../errors.ts'
import { layOutChart } from '../layout/layOutChart.ts'
import type { LayoutAnswer, LayoutRequest } from './layoutMessages.ts'

const answer = (message: LayoutAnswer): void => postMessage(message)

addEventListener('message', ({ data: { id, chart, view } }: MessageEvent<LayoutRequest>) => {
  layOutChart(chart, view).then(
    (layout) => answer({ id, layout }),
    (error: unknown) => answer({ id, problem: errorMessage(error) }),
  )
})
