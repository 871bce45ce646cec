import './coach/notes.css'
import type { Advice, Judgement } from '#machines/tic-tac-toe/coach/advice.ts'
import type { CoachInput } from '#machines/tic-tac-toe/machine.ts'
import { positionOf, questionFor, type Question } from '#machines/tic-tac-toe/round.ts'
import { workerClient } from '#actors/worker.ts'
import type { Jobs, Request } from './engine.worker.ts'

/** With the pause before it, a move comes within about a second. */
const TIME_MS = { chooseMove: 550, hintFor: 700, judge: 150 }

const client = workerClient<Request, unknown>(
  () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
)

const ask = <Job extends keyof Jobs>(
  job: Job,
  question: Question,
  signal: AbortSignal,
): Promise<ReturnType<Jobs[Job]>> =>
  client.ask({ job, question, ms: TIME_MS[job] }, signal) as Promise<ReturnType<Jobs[Job]>>

export const askMove = (question: Question, signal: AbortSignal): Promise<number> =>
  ask('chooseMove', question, signal)

export async function askCoach({ table, onProgress }: CoachInput, signal: AbortSignal): Promise<Advice> {
  const question = questionFor(table)
  if (!positionOf(table).outcome) return ask('hintFor', question, signal)
  let judgements: Judgement[] = []
  for (let ply = 0; ply <= question.moves.length; ply++) {
    onProgress({ judgements })
    judgements = [
      ...judgements,
      await ask('judge', { ...question, moves: question.moves.slice(0, ply) }, signal),
    ]
  }
  return { judgements }
}
