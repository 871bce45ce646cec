import { formatMoves, parseMoves } from './notation.ts'
import type { Mark } from './players.ts'
import { isUnderWay, newRound, type Round } from './round.ts'
import { NAMED_BOARDS, rulesFor, sizeToBoard } from './rules/boards.ts'
import { TicTacToeError } from './rules/errors.ts'
import type { Rules } from './rules/types.ts'

// A record is a game's moves as people pass them around. Links and saves keep to the stricter form in notation.ts.

export const SEPARATORS = { commas: ',', spaces: ' ', nothing: '' }

export const isLettered = ({ names }: Rules): boolean => /^[a-z]/.test(names[0] ?? '')

/** A game that O began starts with `O:`. Any other is only its moves, which other programs can read. */
export function formatRecord(
  { board, moves, first }: Pick<Round, 'board' | 'moves' | 'first'>,
  separator: keyof typeof SEPARATORS,
): string {
  const text = formatMoves(rulesFor(board), moves).replaceAll(',', SEPARATORS[separator])
  return first === 'O' ? `O: ${text}` : text
}

/** Turns full-width characters and Arabic digits and commas into plain ones, and drops invisible characters and a final comma. */
const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('،', ',')
    .trim()
    .replace(/,$/, '')
    .trimEnd()

const STARTER = /^([xo])\s*:\s*/i

const readStarter = (text: string): Mark => (STARTER.exec(tidy(text))?.[1]?.toUpperCase() === 'O' ? 'O' : 'X')

const readMoves = (text: string): string => tidy(text).replace(STARTER, '')

/** The board that a typed size names, such as `08 × 8 x 4`. What is not a size is left for `rulesFor` to refuse. */
export function readSize(text: string): string {
  const typed = tidy(text).toLowerCase()
  const size = typed.split(/[x×]/)
  return size.every((part) => Number(part) > 0) ? sizeToBoard(size) : typed
}

function splitRecord(rules: Rules, text: string): string[] {
  // Two commas in a row leave an empty move, which is reported: to skip it would swap the players.
  const words = readMoves(text)
    .replace(/\s+/g, ' ')
    .split(/ ?, ?| /)
  if (isLettered(rules)) return words.flatMap((word) => word.match(/\D*\d+|\D+/g) ?? [word])
  // Digits are cut apart only if nothing separates any of them, so that "5,12" is not misread as three moves.
  if (words.length > 1) return words
  return words.join('').match(rules.id === 'ultimate' ? /..?/gu : /./gu) ?? []
}

/** Reads moves with commas, spaces or nothing between them. Throws an error that names the first wrong one. */
export const parseRecord = (rules: Rules, text: string): number[] =>
  parseMoves(rules, splitRecord(rules, text).join())

/** The board to offer for a record: the one in view, unless that writes its moves another way. */
export function suggestBoard(text: string, inView: string): string {
  const record = readMoves(text)
  const hasLetters = /^[a-z]/i.test(record)
  if (record === '' || hasLetters === isLettered(rulesFor(inView))) return inView
  return hasLetters ? 'gomoku' : 'classic'
}

/** The first named board on which every move of a record is legal. */
export const findFittingBoard = (text: string): string | undefined =>
  NAMED_BOARDS.find((board) => {
    try {
      return parseRecord(rulesFor(board), text).length > 0
    } catch (error) {
      if (error instanceof TicTacToeError) return false
      throw error
    }
  })

/** The game in a record, or undefined if it has no moves. Throws a `TicTacToeError`. */
export function readRecord(text: string, board: string): Round | undefined {
  const moves = parseRecord(rulesFor(board), text)
  const round = newRound({ id: 'pasted', board, first: readStarter(text) })
  return moves.length > 0 ? { ...round, moves, eligible: false } : undefined
}

/** A copy of the game in progress is that game, whoever it says began, so the rules on assistance and live games apply. */
export const isCopyOf = (pasted: Round, present: Round): boolean =>
  isUnderWay(present) && pasted.board === present.board && pasted.moves.join() === present.moves.join()
