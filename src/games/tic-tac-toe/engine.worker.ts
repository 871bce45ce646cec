import { deadlineIn } from '#machines/core/clock.ts'
import { findHint } from '#machines/tic-tac-toe/coach/hint.ts'
import { judge } from '#machines/tic-tac-toe/coach/judge.ts'
import { analyse } from '#machines/tic-tac-toe/opponent/analysis.ts'
import { chooseMove } from '#machines/tic-tac-toe/opponent/choose.ts'

const JOBS = { chooseMove, findHint, judge, analyse }

export type Job = keyof typeof JOBS
export type Request<Name extends Job> = Parameters<(typeof JOBS)[Name]>[0]
export type Answer<Name extends Job> = ReturnType<(typeof JOBS)[Name]>

export interface EngineMessage<Name extends Job = Job> {
  job: Name
  request: Request<Name>
  ms: number
}

function run<Name extends Job>({ job, request, ms }: EngineMessage<Name>): unknown {
  // This type lets the compiler see that each job is given its own kind of request.
  const jobs: { [Each in Job]: (request: Request<Each>, isTimeUp: () => boolean) => unknown } = JOBS
  return jobs[job](request, deadlineIn(performance, ms))
}

onmessage = ({ data }: MessageEvent<EngineMessage>) => postMessage(run(data))
