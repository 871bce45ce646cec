import { isLinkGame, isUnsent, openGame, startRematch, type LinkGame } from './linkMatch.ts'
import { MoveLinkError, type MoveLink } from './moveLink.ts'
import { otherMark, type Settings } from './players.ts'
import { currentPosition, isOver, isUnderWay, nextMover, type GameState } from './round.ts'

/** What opening a link of a match leads to. */
export interface Receipt {
  /** The game before, if only this link brings its ending. It must be opened first, so that it is recorded. */
  ended?: LinkGame
  game: LinkGame
  /** Why the link added nothing. Opening the friend's latest link again needs no explanation. */
  note?: 'own' | 'ownEnding' | 'answered' | 'old'
}

const withMoves = ({ settings, round }: LinkGame, moves: readonly number[]): LinkGame => ({
  settings,
  round: { ...round, moves },
})

/** A device that has never seen the match takes the seat that the link was sent to. */
export function joinMatch(link: MoveLink, settings: Settings): Receipt {
  const { id, game, board, closing } = link
  const match = { kind: 'link', id, game, mark: otherMark(link.from), closing } as const
  return { game: withMoves(openGame({ ...settings, board }, match, link.first), link.moves) }
}

/** Whether a link and a device tell the same story of one game, as far as both go. */
const agrees = (link: MoveLink, { settings, round }: LinkGame): boolean =>
  link.board === settings.board &&
  link.first === round.first &&
  link.closing === round.match.closing &&
  link.moves.every((square, ply) => square === (round.moves[ply] ?? square))

function receiveInGame(link: MoveLink, known: LinkGame): Receipt {
  if (!agrees(link, known)) throw new MoveLinkError({ code: 'otherHistory' })
  const added = link.moves.length - known.round.moves.length
  if (added < 0)
    return { game: known, note: added === -1 && nextMover(known) === 'friend' ? 'answered' : 'old' }

  if (link.from === known.round.match.mark) {
    if (added > 0) throw new MoveLinkError({ code: 'yourSeat' })
    return { game: known, note: isOver(known) ? 'ownEnding' : 'own' }
  }
  if (added > 1) throw new MoveLinkError({ code: 'tooManyMoves' })
  return { game: withMoves(known, link.moves) }
}

/** Finishes a game whose last link was never opened, with the friend's move that the rematch's link repeats. */
function finishGame(known: LinkGame, { closing = -1 }: MoveLink): LinkGame {
  if (nextMover(known) !== 'friend') throw new MoveLinkError({ code: 'yourSeat' })
  const ended = withMoves(known, [...known.round.moves, closing])
  if (!currentPosition(known).legal.includes(closing) || !isOver(ended))
    throw new MoveLinkError({ code: 'tooManyMoves' })
  return ended
}

/** Checks a link against what this device knows of its match. Throws a `MoveLinkError` if it cannot be true. */
export function receiveLink(link: MoveLink, known: LinkGame): Receipt {
  const { game, mark } = known.round.match
  if (link.game < game) return { game: known, note: 'old' }
  if (link.game === game) return receiveInGame(link, known)

  if (link.from === mark) throw new MoveLinkError({ code: 'yourSeat' })
  if (link.game > game + 1) throw new MoveLinkError({ code: 'tooManyMoves' })
  const ended = isOver(known) ? undefined : finishGame(known, link)
  return { ended, ...receiveInGame(link, startRematch(ended ?? known)) }
}

/** Whether a link would take the place of an unfinished game. Another match's next link brings that one back. */
export function displacesGame(link: MoveLink, present: GameState): boolean {
  if (!isLinkGame(present)) return isUnderWay(present)
  return present.round.match.id !== link.id && isUnsent(present)
}
