import { pick, type Random } from '#machines/core/random.ts'
import { PatternBoard } from '#machines/tic-tac-toe/opponent/grid/board.ts'
import {
  MAKES_FIVE,
  MAKES_OPEN_FOUR,
  PAIR,
  PAIRS,
  THREAT_KINDS,
} from '#machines/tic-tac-toe/opponent/grid/patterns.ts'
import { searchGrid } from '#machines/tic-tac-toe/opponent/grid/search.ts'
import { GRID_WEIGHTS } from '#machines/tic-tac-toe/opponent/grid/weights.ts'
import { winChance } from '#machines/tic-tac-toe/opponent/search.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { descend, sample, selfPlay } from './fit.ts'

const gomoku = rulesFor('gomoku')
const LONGEST_GAME = 70

/** How many squares have each pair of patterns; nothing for a position that a search never evaluates. */
function featuresOf(moves: number[]): Int16Array | undefined {
  const board = new PatternBoard(gomoku, GRID_WEIGHTS)
  for (const move of moves) board.place(move)
  const { side, threats, codes, taken } = board
  if (
    threats[MAKES_FIVE] ||
    threats[THREAT_KINDS + MAKES_FIVE] ||
    threats[THREAT_KINDS * side + MAKES_OPEN_FOUR]
  )
    return undefined
  const features = new Int16Array(2 * PAIRS)
  for (let square = 0; square < board.size; square++) {
    if (taken[square]) continue
    features[PAIR[codes[2 * square + side]!]!]!++
    features[PAIRS + PAIR[codes[2 * square + 1 - side]!]!]!--
  }
  return features
}

/** Returns the source of grid/weights.ts. */
export function tuneGrid(games: number, random: Random): string {
  const middle = [...gomoku.names.keys()].filter(
    (square) => Math.abs((square % 15) - 7) < 5 && Math.abs(square / 15 - 7.5) < 4.5,
  )
  const opening = (): number[] => [
    ...new Set(Array.from({ length: 3 + random() * 5 }, () => pick(middle, random))),
  ]
  const effort = { depth: 3, blur: 15, random, isTimeUp: () => false }
  const examples = []
  for (const { moves, target } of selfPlay(gomoku, games, opening, (moves) =>
    searchGrid(gomoku, moves, effort),
  )) {
    const features = moves.length < LONGEST_GAME && featuresOf(moves)
    if (features) examples.push({ features, target })
  }

  const weights = [...GRID_WEIGHTS]
  const missOf = ({ features, target }: { features: Int16Array; target: number }): number =>
    winChance(features.reduce((sum, count, index) => sum + count * weights[index]!, 0) / 8) - target
  const all = examples
  const error = (): number => all.reduce((sum, example) => sum + missOf(example) ** 2, 0) / all.length

  console.log(`${all.length} positions; error before: ${error()}`)
  descend(weights, 3000, 1, () => {
    const slopes = weights.map(() => 0)
    for (const example of sample(all, 1500, random)) {
      const miss = missOf(example)
      for (let index = 0; index < slopes.length; index++) slopes[index]! += miss * example.features[index]!
    }
    return slopes
  })
  console.log(`error after: ${error()}`)
  return `export const GRID_WEIGHTS = Int16Array.from([${weights.map(Math.round).join(', ')}])`
}
