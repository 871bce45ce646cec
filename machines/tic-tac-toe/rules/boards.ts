import { TicTacToeError } from './errors.ts'
import { gridRules, THREE } from './grid.ts'
import type { Layout, Rules } from './types.ts'
import { ultimate } from './ultimate.ts'

/** The boards that have a name. Any other is called by its size, such as `4x4x3`. */
export const NAMED_BOARDS = ['classic', 'misere', 'ultimate', 'gomoku'] as const

export const SMALLEST = 3
export const LARGEST = 19

const numbered = (square: number): string => String(square + 1)

/** Columns are lettered from the left, and rows numbered from the bottom. */
function lettered(id: string, width: number, height: number, length: number): Rules {
  const nameSquare = (square: number): string =>
    String.fromCharCode(97 + (square % width)) + (height - Math.floor(square / width))
  return gridRules(id, { width, height, length }, nameSquare)
}

export const classic = gridRules('classic', THREE, numbered)

const known = new Map(
  [classic, gridRules('misere', THREE, numbered, true), ultimate, lettered('gomoku', 15, 15, 5)].map(
    (rules) => [rules.id, rules],
  ),
)

/** The id of a board whose size a person has typed. Its numbers may be written in any way, such as `08` or `4.0`. */
export const sizeToBoard = (size: readonly (number | string)[]): string => size.map(Number).join('x')

function custom(id: string): Rules {
  const [width = 0, height = 0, length = 0] = /^[1-9]\d?(x[1-9]\d?){2}$/.test(id)
    ? id.split('x').map(Number)
    : []
  const longest = Math.max(width, height)
  if (Math.min(width, height, length) >= SMALLEST && longest <= LARGEST && length <= longest)
    return lettered(id, width, height, length)
  throw new TicTacToeError({
    code: 'unknownBoard',
    text: id.slice(0, 20),
    smallest: SMALLEST,
    largest: LARGEST,
  })
}

/** Throws for a board that does not exist. */
export function rulesFor(board: string): Rules {
  const rules = known.get(board) ?? custom(board)
  known.set(board, rules)
  return rules
}

/** A 3 x 3 board, which the computer searches to the very end. */
export const isSolved = ({ names }: Layout): boolean => names.length === 9
