import { pick, type Random } from '#machines/core/random.ts'
import { winChance } from '#machines/tic-tac-toe/opponent/search.ts'
import { decisiveBoards, openBoards, rowsAfter, SIDE } from '#machines/tic-tac-toe/opponent/ultimate/board.ts'
import {
  createEvaluate,
  type Evaluate,
  type Weights,
} from '#machines/tic-tac-toe/opponent/ultimate/evaluation.ts'
import { searchUltimate } from '#machines/tic-tac-toe/opponent/ultimate/search.ts'
import { ULTIMATE_WEIGHTS } from '#machines/tic-tac-toe/opponent/ultimate/weights.ts'
import { boardOf, cellOf, ultimate } from '#machines/tic-tac-toe/rules/ultimate.ts'
import { descend, sample, selfPlay } from './fit.ts'

const NUDGE = 0.001

/** Returns the source of ultimate/weights.ts. */
export function tuneUltimate(games: number, random: Random): string {
  function opening(): number[] {
    const moves: number[] = []
    for (let left = 2 + Math.floor(random() * 8); left > 0; left--)
      moves.push(pick(ultimate.after(moves).legal, random))
    return moves
  }
  const effort = { depth: 6, blur: 12, random, isTimeUp: () => false }
  const examples = Array.from(
    selfPlay(ultimate, games, opening, (moves) => searchUltimate(moves, effort)),
    ({ moves, target }) => ({
      rows: rowsAfter(moves.map((square) => 9 * boardOf(square) + cellOf(square))),
      target,
    }),
  ).filter(({ rows }) => !(decisiveBoards(rows, 0, rows[SIDE]!) & openBoards(rows, 0)))

  const names = Object.keys(ULTIMATE_WEIGHTS)
  const values = Object.values(ULTIMATE_WEIGHTS)
  const named = (list: number[]): Weights =>
    Object.fromEntries(names.map((name, index) => [name, list[index]])) as Weights
  const errorOf = (evaluate: Evaluate, batch = examples): number =>
    batch.reduce((sum, { rows, target }) => sum + (winChance(evaluate(rows, 0)) - target) ** 2, 0) /
    batch.length

  console.log(`${examples.length} positions; error before: ${errorOf(createEvaluate(named(values)))}`)
  descend(values, 200, 0.04, () => {
    const batch = sample(examples, 8000, random)
    const base = errorOf(createEvaluate(named(values)), batch)
    return values.map(
      (value, index) =>
        (errorOf(createEvaluate(named(values.with(index, value + NUDGE))), batch) - base) / NUDGE,
    )
  })
  console.log(`error after: ${errorOf(createEvaluate(named(values)))}`)
  return `export const ULTIMATE_WEIGHTS = ${JSON.stringify(named(values.map((value) => Number(value.toFixed(3)))))}`
}
