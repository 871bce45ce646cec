import type { Question } from '../../../machines/tic-tac-toe/round.ts'
import { workerClient } from '../../platform/worker.ts'

const client = workerClient<Question, number>(
  () => new Worker(new URL('./opponent.worker.ts', import.meta.url), { type: 'module' }),
)

/** An instant reply feels like a machine, so the computer takes a breath first. */
export async function askOpponent(question: Question, signal: AbortSignal): Promise<number> {
  await new Promise((resolve) => setTimeout(resolve, 350 + (question.seed % 250)))
  return client.ask(question, signal)
}
