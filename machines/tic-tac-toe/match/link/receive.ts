import { otherMark } from '../../players.ts'
import { currentPosition } from '../../round.ts'
import { MoveLinkError, type MoveLink } from './format.ts'
import { hasEnded, hasLinkToSend, newLinkMatch, startRematch, toLinkRound, type LinkMatch } from './game.ts'

/** What opening a link of a match leads to. */
interface ParsedLink {
  match: LinkMatch
  /** Why the link added nothing. Opening the friend's latest link again needs no explanation. */
  note?: 'own' | 'ownEnding' | 'answered' | 'old'
}

/** A device that has never seen the match takes the seat that the link was sent to. */
export function joinMatch({ id, game, board, from, first, closing, moves }: MoveLink): ParsedLink {
  return { match: { ...newLinkMatch({ id, board, mark: otherMark(from), game, first }), closing, moves } }
}

/** Whether a link and a device tell the same story of one game, as far as both go. */
const agrees = (link: MoveLink, known: LinkMatch): boolean =>
  link.board === known.board &&
  link.first === known.first &&
  link.closing === known.closing &&
  link.moves.every((square, ply) => square === (known.moves[ply] ?? square))

function receiveInGame(link: MoveLink, known: LinkMatch): ParsedLink {
  if (!agrees(link, known)) throw new MoveLinkError({ code: 'otherHistory' })
  const added = link.moves.length - known.moves.length
  if (added < 0) return { match: known, note: added === -1 && hasLinkToSend(known) ? 'answered' : 'old' }

  if (link.from === known.mark) {
    if (added > 0) throw new MoveLinkError({ code: 'yourSeat' })
    return { match: known, note: hasEnded(known) ? 'ownEnding' : 'own' }
  }
  if (added > 1) throw new MoveLinkError({ code: 'tooManyMoves' })
  return { match: { ...known, moves: link.moves } }
}

/** Finishes a game whose last link was never opened, with the friend's move that the rematch's link repeats. */
function finishGame(known: LinkMatch, { closing = -1 }: MoveLink): LinkMatch {
  if (!hasLinkToSend(known)) throw new MoveLinkError({ code: 'yourSeat' })
  const ended = { ...known, moves: [...known.moves, closing] }
  if (!currentPosition(toLinkRound(known)).legal.includes(closing) || !hasEnded(ended))
    throw new MoveLinkError({ code: 'tooManyMoves' })
  return ended
}

/** Checks a link against what this device knows of its match. Throws a `MoveLinkError` if it cannot be true. */
export function receiveLink(link: MoveLink, known: LinkMatch): ParsedLink {
  if (link.game < known.game) return { match: known, note: 'old' }
  if (link.game === known.game) return receiveInGame(link, known)

  if (link.from === known.mark) throw new MoveLinkError({ code: 'yourSeat' })
  if (link.game > known.game + 1) throw new MoveLinkError({ code: 'tooManyMoves' })
  if (hasEnded(known) && !known.rematch) return receiveInGame(link, startRematch(known))

  // The player has yet to see how the last game ended, so the next one waits for their Rematch.
  const ended = hasEnded(known) ? known : finishGame(known, link)
  return { match: { ...ended, rematch: receiveInGame(link, startRematch(ended)).match.moves } }
}
