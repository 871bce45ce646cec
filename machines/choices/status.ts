import type { RoundStatus } from '#machines/core/game.ts'
import type { ChoicesSnapshot } from './machine.ts'

/** A classroom's game is on its server, so only a game on this device can be brought back from a save. */
export function roundStatus(snapshot: ChoicesSnapshot): RoundStatus {
  const { session, solo } = snapshot.context
  if (session !== null || !snapshot.matches('inside')) return 'other'
  // The old game stays in the context until the new one's first question arrives.
  const isStarting = snapshot.children.turns?.getSnapshot().context.request.type === 'start'
  if (isStarting || snapshot.matches({ inside: 'goodbye' })) return 'blank'
  return solo.game?.question ? 'unfinished' : 'other'
}
