import { deadlineIn } from '#machines/core/clock.ts'
import { hash } from '#machines/core/hash.ts'
import { pick, seededRandom } from '#machines/core/random.ts'
import { chooseMove } from '#machines/tic-tac-toe/opponent/choose.ts'
import { LEVELS, type Level } from '#machines/tic-tac-toe/players.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Figure } from './figure.ts'

export interface Tally {
  won: number
  tied: number
  lost: number
}

/** Seeded games, each player starting half of them. Only the top level on a large board uses its time. */
export function playMatch(
  board: string,
  player: Level,
  opponent: Level | 'random',
  games: number,
  ms = 100,
): Tally {
  const rules = rulesFor(board)
  const tally = { won: 0, tied: 0, lost: 0 }
  for (let game = 0; game < games; game++) {
    const moves: number[] = []
    let position = rules.after(moves)
    while (!position.outcome) {
      const level = moves.length % 2 === game % 2 ? player : opponent
      const seed = hash(`${game} ${moves.join()}`)
      moves.push(
        level === 'random'
          ? pick(position.legal, seededRandom(seed))
          : chooseMove({ board, moves, level, seed }, deadlineIn(performance, ms)),
      )
      position = rules.after(moves)
    }
    const { winner } = position.outcome
    tally[winner === null ? 'tied' : winner === game % 2 ? 'won' : 'lost']++
  }
  return tally
}

const GAMES = 10_000

export const benchLevels = (): Figure[] =>
  LEVELS.flatMap((level) =>
    (['random', 'best'] as const).map((opponent) => {
      const { won, tied, lost } = playMatch('classic', level, opponent, GAMES)
      const value = [won, tied, lost].map((count) => `${((100 * count) / GAMES).toFixed(1)}%`).join(' / ')
      return { name: `3 x 3, ${level} against ${opponent}: won / tied / lost`, value }
    }),
  )
