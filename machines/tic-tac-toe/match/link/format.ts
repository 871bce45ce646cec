import { FaultError } from '#machines/core/errors.ts'
import { hash } from '#machines/core/hash.ts'
import { parseMoves } from '../../notation.ts'
import type { Mark } from '../../players.ts'
import { markToMove } from '../../round.ts'
import { rulesFor } from '../../rules/boards.ts'
import type { Layout } from '../../rules/types.ts'
import type { LinkMatch } from './game.ts'

// A link reads `match=ID-BOARD-PLAY-CHECKSUM`, where PLAY is the game's number, the sender's mark, the mark that
// began, and the squares in base 36. It ends in a letter or a digit, and has nothing that a messenger would encode.

/** What one device tells the other in a match by link. It carries no names. */
export interface MoveLink {
  id: string
  game: number
  board: string
  from: Mark
  first: Mark
  /** The square that ended the game before, in every game but the first. */
  closing?: number
  moves: readonly number[]
}

interface MoveLinkFault {
  code: 'damaged' | 'otherHistory' | 'tooManyMoves' | 'yourSeat'
}

/** Thrown for a link that is not the friend's true next step. */
export class MoveLinkError extends FaultError<MoveLinkFault> {}

const SHAPE = /^(([a-z\d]{1,32})-([a-z\d]+)-([1-9]\d{0,5})([xo])([xo])([a-z\d]*))-([a-z\d]{7})/

/** It catches accidents and idle edits. What stops a cheat is that each device remembers the match. */
const checksum = (text: string): string => hash(text).toString(36).padStart(7, '0')

const digitsPerSquare = ({ names }: Layout): number => (names.length - 1).toString(36).length

const toMark = (letter?: string): Mark => (letter === 'x' ? 'X' : 'O')

export const toMoveLink = ({ id, game, board, mark, first, closing, moves }: LinkMatch): MoveLink => ({
  id,
  game,
  board,
  from: mark,
  first,
  closing,
  moves,
})

/** The part of the link after `#/?`. */
export function formatMoveLink({ id, game, board, from, first, closing, moves }: MoveLink): string {
  const width = digitsPerSquare(rulesFor(board))
  const squares = closing === undefined ? moves : [closing, ...moves]
  const digits = squares.map((square) => square.toString(36).padStart(width, '0')).join('')
  const text = `${id}-${board}-${game}${from}${first}${digits}`.toLowerCase()
  return `match=${text}-${checksum(text)}`
}

/** Reads the `match` field, whatever has been added after it. Throws a `MoveLinkError` or a `TicTacToeError`. */
export function parseMoveLink(field: string): MoveLink {
  const [, text = '', id = '', board = '', number, from, first, digits = '', sum] =
    SHAPE.exec(field.trim().toLowerCase()) ?? []
  if (sum !== checksum(text)) throw new MoveLinkError({ code: 'damaged' })

  const rules = rulesFor(board)
  const game = Number(number)
  const written = digits.match(new RegExp(`.{1,${digitsPerSquare(rules)}}`, 'g')) ?? []
  const squares = written.map((square) => parseInt(square, 36))
  const closing = game > 1 ? squares.shift() : undefined
  const moves = parseMoves(rules, squares.map((square) => rules.names[square] ?? '?').join())
  const link = { id, game, board, from: toMark(from), first: toMark(first), closing, moves }

  // A link always hands the turn to its receiver.
  if (markToMove(link) === link.from || (game > 1 && closing === undefined))
    throw new MoveLinkError({ code: 'damaged' })
  return link
}
