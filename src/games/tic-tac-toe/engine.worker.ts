import { deadlineIn } from '#machines/core/clock.ts'
import { findHint } from '#machines/tic-tac-toe/coach/hint.ts'
import { judge } from '#machines/tic-tac-toe/coach/judge.ts'
import { chooseMove } from '#machines/tic-tac-toe/opponent/choose.ts'
import type { MoveRequest } from '#machines/tic-tac-toe/round.ts'

const JOBS = { chooseMove, findHint, judge }

export type Jobs = typeof JOBS

export interface EngineMessage {
  job: keyof Jobs
  request: MoveRequest
  ms: number
}

onmessage = ({ data: { job, request, ms } }: MessageEvent<EngineMessage>) =>
  postMessage(JOBS[job](request, deadlineIn(performance, ms)))
