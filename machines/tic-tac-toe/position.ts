import { hash } from '#machines/core/hash.ts'
import { parseMoves } from './notation.ts'
import { findLevel, isOver, isShared, isUnderWay, newRound, writeMoves, type Round } from './round.ts'
import { rulesFor } from './rules/boards.ts'
import { TicTacToeError } from './rules/errors.ts'

/** A round's position as the part of a link after `#/?`. It carries no names. */
export const formatPosition = (round: Round): string =>
  `board=${round.board}&moves=${writeMoves(round)}${round.first === 'O' ? '&first=o' : ''}`

/** The game between two people that a link holds. Throws a `TicTacToeError`. */
export function parsePosition(query: string): Round {
  const fields = new URLSearchParams(query)
  const field = (name: string, fallback: string): string => fields.get(name)?.trim().toLowerCase() || fallback
  const rules = rulesFor(field('board', 'classic'))
  const first = field('first', 'x').toUpperCase()
  if (first !== 'X' && first !== 'O')
    throw new TicTacToeError({ code: 'unknownStarter', text: first.slice(0, 12) })
  const moves = parseMoves(rules, field('moves', ''))

  // The id comes from the position, so that opening a link again cannot count its ending twice.
  const id = `link.${hash(`${rules.id} ${first} ${moves.join()}`).toString(36)}`
  const round = { ...newRound({ id, board: rules.id, first }), moves }
  return isOver(round) ? { ...round, origin: 'finishedLink', eligible: false } : { ...round, origin: 'link' }
}

/** Whether a position is a friend's reply, which only adds moves to an unfinished game between two people here. */
const continuesRound = (position: Round, present: Round): boolean =>
  isUnderWay(present) &&
  !isShared(present) &&
  !findLevel(present) &&
  present.board === position.board &&
  present.first === position.first &&
  present.moves.every((square, ply) => position.moves[ply] === square)

/** Whether opening a position would lose moves that the player has made. */
export const replacesRound = (position: Round, present: Round): boolean =>
  isUnderWay(present) && !continuesRound(position, present)

/** A position as it should open. One that continues the present round is assisted or practice if that round is. */
export function openPosition(position: Round, present: Round): Round {
  if (!continuesRound(position, present)) return position
  const { assisted, eligible, recorded } = present
  return { ...position, assisted, recorded, eligible: eligible && position.eligible }
}
