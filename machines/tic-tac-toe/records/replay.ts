import { findFault, quote } from '../notation.ts'
import { isOver, markToMove, newRound, type Round } from '../round.ts'
import { TicTacToeError } from '../rules/errors.ts'
import type { Rules } from '../rules/types.ts'
import { RecordError } from './errors.ts'
import { GOMOKU_LINE, type WrittenGame, type WrittenMove } from './written.ts'

export const isLettered = ({ names }: Rules): boolean => /^[a-z]/.test(names[0] ?? '')

/** Digits are cut apart only if nothing separates any of them, so that "5,12" is not misread as three moves. */
function cutDigits(rules: Rules, moves: WrittenMove[]): WrittenMove[] {
  const [only, another] = moves
  if (!only || another || isLettered(rules) || !/^\d+$/.test(only.text)) return moves
  return (only.text.match(rules.id === 'ultimate' ? /..?/g : /./g) ?? []).map((text) => ({ text }))
}

/** The move's square, or -1 if the board has no such square. */
function findSquare({ names, width, height }: Rules, { text, point }: WrittenMove): number {
  if (!point) return names.indexOf(text.toLowerCase().replace(/^([a-z])0/, '$1'))
  const { column, row } = point
  return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : -1
}

/** Go boards have no column I, so their last column is one letter further on. Without such a move, nothing shows it. */
function skipsI(rules: Rules, { text }: WrittenMove, moves: WrittenMove[]): boolean {
  const [pastLastColumn, hasColumnI] = [String.fromCharCode(97 + rules.width), rules.names.includes('i1')]
  const isPastLastColumn = new RegExp(`^${pastLastColumn}\\d+$`, 'i').test(text)
  return hasColumnI && isPastLastColumn && !moves.some((move) => /^i/i.test(move.text))
}

/** Plays a record's moves through the rules. Throws an error that names the first wrong one. */
export function replay(game: WrittenGame, rules: Rules): Round {
  const first = game.first ?? game.moves[0]?.mark ?? 'X'
  const moves: number[] = []
  for (const move of cutDigits(rules, game.moves)) {
    const where = { number: moves.length + 1, text: quote(move.text) }
    const [position, square] = [rules.after(moves), findSquare(rules, move)]
    if (move.isPass) throw new RecordError({ code: 'pass', ...where })
    const code = findFault(position, square)
    if (code === 'unknownSquare' && skipsI(rules, move, game.moves))
      throw new RecordError({ code: 'skippedLetter', ...where })
    if (
      code === 'afterTheEnd' &&
      rules.length === GOMOKU_LINE &&
      (position.outcome?.line.length ?? 0) > rules.length
    )
      throw new RecordError({ code: 'afterOverline', ...where })
    if (code) throw new TicTacToeError({ code, ...where })
    if (move.mark && move.mark !== markToMove({ first, moves }))
      throw new RecordError({ code: 'outOfTurn', ...where })
    moves.push(square)
  }
  const round = { ...newRound({ id: 'pasted', board: rules.id, first }), moves, eligible: false }
  // Some programs call every win a resignation.
  return game.resigned && !isOver(round) ? { ...round, resigned: game.resigned } : round
}
