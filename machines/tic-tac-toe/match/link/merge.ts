import { isFurther, isUnsent, type LinkMatch } from './game.ts'

/** How far a match has come, as two devices can compare it. A move that has not been sent may yet be taken back. */
function progress(match: LinkMatch): number[] {
  const { game, moves, rematch, sent = -1 } = match
  return [game, moves.length - Number(isUnsent(match)), rematch?.length ?? -1, sent, moves.length]
}

const naming = ({ renames = 0, friendName }: LinkMatch): number[] => [renames, Number(Boolean(friendName))]

/** Joins this browser's copy of a match with another's of the same seat: the further play, and the later name. */
export function mergeCopies(own: LinkMatch, other: LinkMatch): LinkMatch {
  const played = isFurther(progress(other), progress(own)) ? other : own
  const { friendName, renames } = isFurther(naming(other), naming(own)) ? other : own
  // Tabs count takebacks as progress, so with fewer of them the result could lose to either copy in a tab's save.
  const takebacks = Math.max(
    ...[own, other].map((copy) => (copy.game === played.game && copy.takebacks) || 0),
  )
  return { ...played, friendName, renames, ...(takebacks > 0 && { takebacks }) }
}
