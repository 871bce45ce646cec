import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'
import { centreOf, hasStones } from '../board/geometry.ts'
import type { BoardNotes } from '../board/position.ts'

type MarkedLine = BoardNotes['lines'][number]

/** The attributes of a path. */
interface Loop {
  class: string[]
  d: string
  transform: string
}

/** Two straight lines that share more than one square are parts of a longer one. */
const overlap = (one: MarkedLine, other: MarkedLine): boolean =>
  one.kind === other.kind && one.squares.filter((square) => other.squares.includes(square)).length > 1

function joinOverlaps(lines: readonly MarkedLine[]): MarkedLine[] {
  const joined: MarkedLine[] = []
  for (const line of lines) {
    const earlier = joined.find((other) => overlap(line, other))
    if (earlier) earlier.squares = [...new Set([...earlier.squares, ...line.squares])]
    else joined.push({ ...line })
  }
  return joined
}

/** Circles each line like a word in a word search, which leaves its marks in full view. */
export function toLoops(layout: Layout, lines: readonly MarkedLine[]): Loop[] {
  return joinOverlaps(lines).map(({ kind, mark, squares }) => {
    const [from, to] = [centreOf(layout, Math.min(...squares)), centreOf(layout, Math.max(...squares))]
    const length = Math.hypot(to.x - from.x, to.y - from.y)
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
    const radius = hasStones(layout) ? 0.58 : 0.4
    const turn = `a${radius} ${radius} 0 0 1 0`
    return {
      class: [kind, mark],
      d: `M0 ${-radius}h${length}${turn} ${2 * radius}H0${turn} ${-2 * radius}z`,
      transform: `translate(${from.x} ${from.y}) rotate(${angle})`,
    }
  })
}
