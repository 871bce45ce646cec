import { t } from '../text/embed.ts'
import type { LayOut, Layout, View } from '../chart/layoutSource.ts'
import type { ChartState } from '../chart/model.ts'
import LayoutWorker from './layout.worker.ts?worker&inline'
import type { LayoutAnswer, LayoutRequest } from './layoutMessages.ts'

/** Lays charts out in a worker, which is not started until the first is asked for. */
export function createWorkerLayout(): { layOut: LayOut; stop: () => void } {
  const waiting = new Map<number, (answer: LayoutAnswer) => void>()
  let worker: Worker | undefined
  let count = 0

  function stop(): void {
    worker?.terminate()
    worker = undefined
    waiting.clear()
  }

  function start(): Worker {
    const started = new LayoutWorker({ name: 'Statechart layout' })
    started.addEventListener('message', ({ data }: MessageEvent<LayoutAnswer>) =>
      waiting.get(data.id)?.(data),
    )
    started.addEventListener('error', (event) => {
      event.preventDefault()
      for (const [id, settle] of waiting) settle({ id, problem: t('workerFailed') })
      stop()
    })
    return started
  }

  async function layOut(chart: ChartState, view: View): Promise<Layout> {
    const id = ++count
    worker ??= start()
    worker.postMessage({ id, chart, view } satisfies LayoutRequest)
    const answer = await new Promise<LayoutAnswer>((settle) => waiting.set(id, settle))
    waiting.delete(id)
    if ('problem' in answer) throw new Error(answer.problem)
    return answer.layout
  }

  return { layOut, stop }
}
