import { pick, type Random } from '#machines/core/random.ts'
import { chooseMove } from '#machines/tic-tac-toe/opponent/choose.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { sideToMove } from '#machines/tic-tac-toe/rules/types.ts'

/** These levels stop at a depth, so a seed gives the same game on any computer. */
const LEVELS = ['easy', 'medium', 'medium', 'hard'] as const

/** Each side opens with two moves of Easy's, so that games differ. */
const OPENING = 4

/** A game between two of the computer's levels, stopped at `longest` moves if it has not ended. */
export function playGame(board: string, longest: number, random: Random): number[] {
  const rules = rulesFor(board)
  const levels = [pick(LEVELS, random), pick(LEVELS, random)] as const
  const moves: number[] = []
  while (moves.length < longest && !rules.after(moves).outcome) {
    const level = moves.length < OPENING ? 'easy' : levels[sideToMove(moves)]
    moves.push(chooseMove({ board, moves, level, seed: Math.floor(random() * 2 ** 31) }))
  }
  return moves
}
