import { deadlineIn } from '#machines/core/clock.ts'
import { hintFor } from '#machines/tic-tac-toe/coach/hint.ts'
import { judge } from '#machines/tic-tac-toe/coach/judge.ts'
import { chooseMove } from '#machines/tic-tac-toe/opponent/choose.ts'
import type { Question } from '#machines/tic-tac-toe/round.ts'

const JOBS = { chooseMove, hintFor, judge }

export type Jobs = typeof JOBS

export interface Request {
  job: keyof Jobs
  question: Question
  ms: number
}

onmessage = ({ data: { job, question, ms } }: MessageEvent<Request>) =>
  postMessage(JOBS[job](question, deadlineIn(performance, ms)))
