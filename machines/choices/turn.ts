import type { Cue, Result } from '#machines/core/game.ts'
import type { Reply } from './classroom.ts'
import type { Context } from './context.ts'
import type { Ending } from './format.ts'
import { tidyName } from './rules/scores.ts'

/** The name that is stored with a result when the player has given none. */
export const DEFAULT_NAME = 'Player'

/** The sound for a reply. Only the reply to an answer has one. */
export function findCue({ feedback, outcome }: Reply): Cue | undefined {
  if (!feedback) return undefined
  if (outcome) return outcome === 'won' ? 'win' : 'lose'
  return feedback.correct ? 'pop' : 'refuse'
}

/** The result to record on this device, if this reply to an answer ended an eligible game there. */
export function findResult(
  { session, eligible, solo, player }: Context,
  reply: Reply,
): Result<Ending> | undefined {
  if (session || !eligible || !reply.feedback || !reply.outcome || !solo.game) return undefined
  const name = tidyName(player) || DEFAULT_NAME
  return {
    id: reply.id,
    data: { name, won: reply.outcome === 'won', turns: reply.turn, advice: solo.game.advice },
  }
}
