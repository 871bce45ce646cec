import { hash } from '#machines/core/hash.ts'
import { matchRoundId, type LinkMatch } from './match.ts'
import { otherMark, type Mark, type Settings } from './players.ts'
import { isOver, markToMove, newRound, type GameState, type Round } from './round.ts'

/** A game of a match by link, as one of its two devices holds it. */
export interface LinkGame extends GameState {
  round: Round & { match: LinkMatch }
}

export const isLinkGame = (game: GameState): game is LinkGame => game.round.match?.kind === 'link'

/** One game of a match, before its first move. */
export function openGame(settings: Settings, match: LinkMatch, first: Mark): LinkGame {
  return {
    settings: { ...settings, opponent: 'friend' },
    round: { ...newRound(matchRoundId(match), settings), first, match },
  }
}

/** A new match on the present board, in which the inviter keeps their mark and moves first. Its id comes from `salt`. */
export function startLinkMatch({ settings, round }: GameState, salt = round.id): LinkGame {
  const id = hash(salt).toString(36) + hash(`match ${salt}`).toString(36)
  return openGame(settings, { kind: 'link', id, game: 1, mark: settings.symbol }, settings.symbol)
}

/** The next game, which the other player begins. Both devices work out the same one, so either or both may ask. */
export function startRematch({ settings, round }: LinkGame): LinkGame {
  const { kind, id, game, mark } = round.match
  const match = { kind, id, game: game + 1, mark, closing: round.moves.at(-1) }
  return openGame(settings, match, otherMark(round.first))
}

/** Whether this device had the last word: it made the last move, or asked for a rematch that the friend begins. */
export const hasLinkToSend = ({ round }: LinkGame): boolean => markToMove(round) !== round.match.mark

export const isUnsent = (game: LinkGame): boolean =>
  hasLinkToSend(game) && game.round.match.sent !== game.round.moves.length

export const markSent = ({ settings, round }: LinkGame): LinkGame => ({
  settings,
  round: { ...round, match: { ...round.match, sent: round.moves.length } },
})

/** A move is final once its link has been shown. So is one that ends the game, as the result is recorded at once. */
export const canTakeBack = (game: LinkGame): boolean =>
  isUnsent(game) && game.round.moves.length > 0 && !isOver(game)

export function takeBack({ settings, round }: LinkGame): LinkGame {
  const match = { ...round.match, takebacks: (round.match.takebacks ?? 0) + 1 }
  return { settings, round: { ...round, moves: round.moves.slice(0, -1), match } }
}

/** Figures that only grow as a match goes on, the weightiest first. A takeback is one step forward, not one back. */
function progress({ round: { match, moves } }: LinkGame): number[] {
  const steps = moves.length + 2 * (match.takebacks ?? 0)
  // The last square only settles which of two tabs wins, if both have moved in the same instant.
  return [match.game, steps, match.sent ?? -1, moves.at(-1) ?? -1]
}

/** Whether one copy of a match, in the same browser, is further on than another. */
export function isAhead(game: LinkGame, other: LinkGame): boolean {
  const others = progress(other)
  const differences = progress(game).map((figure, index) => figure - (others[index] ?? 0))
  return (differences.find((difference) => difference !== 0) ?? 0) > 0
}

/** A match's game in this tab. Only the board comes with it: the names and other settings stay as they are. */
export const resumeMatch = <Game extends GameState>(
  { settings: { board }, round }: Game,
  present: GameState,
): { settings: Settings; round: Game['round'] } => ({
  settings: { ...present.settings, board, opponent: 'friend' },
  round,
})
