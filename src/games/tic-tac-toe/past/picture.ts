import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { currentPosition, markForSide, type Round } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { boardOf, squareAt } from '#machines/tic-tac-toe/rules/ultimate.ts'

/** One layer of SVG paths, in which a square is one unit wide. */
export interface Layer extends Record<Mark | 'tiles', string> {
  /** How many squares wide each of its marks is. */
  size: number
}

export interface Picture {
  viewBox: string
  hasStones: boolean
  /** The lines that stones stand on. */
  grid: string
  layers: Layer[]
  /** The line that ended the game. */
  line: string
}

interface Piece {
  x: number
  y: number
  mark?: Mark
}

/** A picture of stones shows at least this many lines each way. */
const LEAST_LINES = 7

function drawLayer(pieces: Piece[], size: number, hasStones = false): Layer {
  const [tile, arm, radius] = [0.4 * size, 0.2 * size, 0.22 * size]
  const layer = { size, tiles: '', X: '', O: '' }
  for (const { x, y, mark } of pieces) {
    if (!hasStones) layer.tiles += `M${x - tile} ${y - tile}h${2 * tile}v${2 * tile}h${-2 * tile}z`
    if (!mark) continue
    if (hasStones) layer[mark] += `M${x} ${y}h0`
    else if (mark === 'O') layer.O += `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .001 0`
    else layer.X += `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`
  }
  return layer
}

/** The square part of a board that holds every stone. The whole board would make them too small to see. */
function frameStones(stones: Piece[], width: number, height: number): string {
  const [xs, ys] = [stones.map(({ x }) => x), stones.map(({ y }) => y)]
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1
  const side = Math.min(Math.max(span(xs) + 1, span(ys) + 1, LEAST_LINES), Math.max(width, height))
  function start(values: number[], length: number): number {
    if (side >= length) return (length - side) / 2
    return Math.max(0, Math.min(length - side, Math.min(...values) - (side - span(values)) / 2))
  }
  return `${start(xs, width) - 0.5} ${start(ys, height) - 0.5} ${side} ${side}`
}

/** A game's last position as a handful of paths, so that a long list of pictures stays light. */
export function drawPosition(round: Round): Picture {
  const { id, width, height } = rulesFor(round.board)
  const { squares, boards = [], outcome } = currentPosition(round)
  const hasStones = id !== 'ultimate' && Math.max(width, height) > 8
  const pieceAt = (square: number, side = squares[square]): Piece => ({
    x: square % width,
    y: Math.floor(square / width),
    mark: side === undefined ? undefined : markForSide(round, side),
  })

  // In Ultimate, one large mark takes the place of a small board that has been won.
  const large = boards.flatMap((board, index) =>
    !board || board.winner === null ? [] : [pieceAt(squareAt(index, 4), board.winner)],
  )
  const small = [...squares.keys()]
    .filter((square) => (boards[boardOf(square)]?.winner ?? null) === null)
    .map((square) => pieceAt(square))
  const stones = hasStones ? small.filter(({ mark }) => mark) : []

  const columns = Array.from({ length: width }, (_, x) => `M${x} 0V${height - 1}`)
  const rows = Array.from({ length: height }, (_, y) => `M0 ${y}H${width - 1}`)
  const points = (outcome?.line ?? []).map((square) => pieceAt(square)).map(({ x, y }) => `${x} ${y}`)
  return {
    viewBox: stones.length > 0 ? frameStones(stones, width, height) : `-.5 -.5 ${width} ${height}`,
    hasStones,
    grid: hasStones ? [...columns, ...rows].join('') : '',
    layers: [drawLayer(small, 1, hasStones), ...(large.length > 0 ? [drawLayer(large, 3)] : [])],
    line: points.length > 0 ? `M${points.join('L')}` : '',
  }
}
