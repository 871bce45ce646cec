import { t as boardText } from '../text/board.ts'
import { placeName } from '../text/describe/game.ts'
import { t } from '../text/table.ts'
import { otherMark } from '#machines/tic-tac-toe/players.ts'
import { classic } from '#machines/tic-tac-toe/rules/boards.ts'
import { boardOf, cellOf } from '#machines/tic-tac-toe/rules/ultimate.ts'
import { destinationOf } from './destination.ts'
import type { BoardPosition, Decoration } from './position.ts'

function describeInUltimate(position: BoardPosition, square: number, isPlayable: boolean): string {
  const smallBoard = position.smallBoards?.[boardOf(square)] ?? 'open'
  if (smallBoard === 'full') return t('square.boardFull')
  if (smallBoard !== 'open') return t('square.boardWon', { mark: smallBoard })
  if (!isPlayable) return position.marks[square] ? '' : t('square.notPlayable')

  const destination = destinationOf(position, square)
  if (!destination) return ''
  const mark = otherMark(position.nextMark)
  return destination.isFree
    ? boardText('sendsAnywhere', { mark })
    : boardText('sendsTo', { mark, board: placeName(classic, cellOf(square)) })
}

const isInLineWith = (width: number, one: number, other: number): boolean =>
  one % width === other % width || Math.floor(one / width) === Math.floor(other / width)

/** How a square of a large board looks, and what a screen reader says of it beyond its place and its mark. */
export function decorateSquare(
  position: BoardPosition,
  square: number,
  { aimed, pointed }: { aimed?: number; pointed?: number },
  openBoards: readonly number[],
): Decoration {
  const { layout, smallBoards, marks, moves, nextMark } = position
  const looks: string[] = []
  const words: string[] = []

  if (square === moves.at(-1)) {
    looks.push('last')
    words.push(t('square.lastMove'))
  }
  if (square === aimed) looks.push('aimed')
  // Whatever has the turn's cursor is restyled on every move, so among stones only the square that needs it has it.
  if (square === pointed) looks.push('shows-turn')
  if (smallBoards) {
    const isPlayable = !marks[square] && openBoards.includes(boardOf(square))
    if (!isPlayable) looks.push('shut')
    if (smallBoards[boardOf(square)] !== 'open') looks.push('closed')
    words.push(describeInUltimate(position, square, isPlayable))
  } else if (aimed !== undefined && isInLineWith(layout.width, square, aimed)) looks.push('sighted')

  return {
    look: looks.join(' '),
    words: words.filter(Boolean).join(', '),
    ghost: square === aimed ? nextMark : undefined,
    isAimed: square === aimed,
  }
}
