import type { Cue, Result } from '#machines/core/game.ts'
import type { Reply } from './classroom.ts'
import type { Context } from './context.ts'
import type { Ending } from './format.ts'
import { tidyName } from './rules/scores.ts'
import type { Solo } from './solo.ts'

/** The name that is stored with a result when the player has given none. */
export const DEFAULT_NAME = 'Player'

/** The outcome of a request. `solo` is present only if the game runs on this device. */
export interface Turn {
  reply: Reply
  solo?: Solo
}

/** The sound for a reply. Only the reply to an answer has one. */
export function findCue({ feedback, outcome }: Reply): Cue | undefined {
  if (!feedback) return undefined
  if (outcome) return outcome === 'won' ? 'win' : 'lose'
  return feedback.correct ? 'pop' : 'refuse'
}

/** The result to record on this device, if the latest reply ended an eligible game there. */
export function findResult({ session, eligible, reply, solo, player }: Context): Result<Ending> | undefined {
  if (session || !eligible || !reply?.outcome || !solo.game) return undefined
  const name = tidyName(player) || DEFAULT_NAME
  return {
    id: reply.id,
    data: { name, won: reply.outcome === 'won', turns: reply.turn, advice: solo.game.advice },
  }
}
