import { pick, type Random } from '#machines/core/random.ts'
import { OverBudget, Prover } from '#machines/tic-tac-toe/daily/proof/prover.ts'
import type { Puzzle } from '#machines/tic-tac-toe/daily/puzzles/record.ts'
import { SYMMETRIES } from '#machines/tic-tac-toe/daily/puzzles/symmetry.ts'
import { playGame } from './games.ts'
import { countForcedMoves, isOpenRow, listCalls, picturesOf } from './judge.ts'
import { BUDGET, FAMILY_PLANS, planFor, type DayPlan, type Family } from './plan.ts'

/** With fewer moves to choose from, a guess would do. */
const FEWEST_CHOICES = 5

/** The most first moves that may win. */
const MOST_WINNERS = 2

/** Undefined if the search is too long for a phone. */
function withinBudget<Result>(search: () => Result): Result | undefined {
  try {
    return search()
  } catch (error) {
    if (error instanceof OverBudget) return undefined
    throw error
  }
}

/** The forced wins of the side that moved last, going back from the end of a game until it had none. */
function findWins(board: string, game: number[], longest: number): Puzzle[] {
  const wins: Puzzle[] = []
  for (let length = game.length - 1; length > 0; length -= 2) {
    const moves = game.slice(0, length)
    // A win that takes much of the budget to find would take more than all of it to list its first moves.
    const prover = new Prover({ board, moves }, BUDGET / 3)
    const depths = Array.from({ length: longest }, (_, index) => index + 1)
    const winIn = withinBudget(() => depths.find((depth) => prover.winsWithin(depth)))
    if (winIn === undefined) break
    wins.push({ board, moves, winIn })
  }
  return wins
}

/** The cheap checks come first. Throws `OverBudget` if a player could cause a search that is too long. */
export function suits(puzzle: Puzzle, { winIn, isHidden }: DayPlan): boolean {
  if (puzzle.winIn !== winIn) return false
  const prover = new Prover(puzzle, BUDGET)
  if (prover.legalMoves.length < FEWEST_CHOICES || !prover.hasChoice(winIn)) return false
  if (isHidden && prover.legalMoves.slice(0, 1).some((square) => prover.keepsWin(square, winIn))) return false
  // A defender who only delays the end with threats makes a win longer, but no harder.
  if (countForcedMoves(puzzle, BUDGET) > (winIn > 3 ? 1 : 0)) return false
  const winners: number[] = []
  for (const square of prover.legalMoves)
    if (prover.keepsWin(square, winIn) && winners.push(square) > MOST_WINNERS) return false
  if (winIn === 2 && winners.some((square) => isOpenRow(puzzle, square))) return false
  listCalls(puzzle, BUDGET)
  return true
}

export interface Find {
  /** The puzzle's place among all the puzzles, which gives its weekday. */
  index: number
  puzzle: Puzzle
}

/** Finds the puzzles that are missing from `weeks` whole weeks, in no order. A game gives one puzzle at most. */
export function* findPuzzles(existing: readonly Puzzle[], weeks: number, random: Random): Generator<Find> {
  const seen = new Set(existing.flatMap(picturesOf))
  // The hardest days come first, so that a rare position is not spent on a day that any would fill.
  const vacancies = Array.from({ length: 7 * weeks }, (_, index) => index)
    .filter((index) => !existing[index])
    .sort((a, b) => (b % 7) - (a % 7))

  function isNew(puzzle: Puzzle): boolean {
    const pictures = new Set(picturesOf(puzzle))
    // A position that is its own mirror image would not look new when it comes round again.
    return pictures.size === SYMMETRIES && ![...pictures].some((picture) => seen.has(picture))
  }

  function findInGame(family: Family): Find | undefined {
    const { boards, marks } = FAMILY_PLANS[family]
    const wanted = vacancies
      .filter((index) => planFor(index).family === family)
      .filter((index, place, all) => all.findIndex((other) => other % 7 === index % 7) === place)
    const longest = Math.max(...wanted.map((index) => planFor(index).winIn))
    const board = pick(boards, random)
    const wins = findWins(board, playGame(board, marks[1] + 2 * longest, random), longest).filter(
      (win) => win.moves.length >= marks[0] && win.moves.length <= marks[1] && isNew(win),
    )
    for (const index of wanted) {
      const puzzle = wins.find((win) => withinBudget(() => suits(win, planFor(index))))
      if (puzzle) return { index, puzzle }
    }
    return undefined
  }

  while (vacancies.length > 0) {
    const find = findInGame(planFor(pick(vacancies, random)).family)
    if (!find) continue
    vacancies.splice(vacancies.indexOf(find.index), 1)
    for (const picture of picturesOf(find.puzzle)) seen.add(picture)
    yield find
  }
}
