import type { Result } from '#machines/core/game.ts'
import { parseMoves } from '../notation.ts'
import { otherMark, type Mark } from '../players.ts'
import type { Finished, GameState } from '../round.ts'
import { rulesFor } from '../rules/boards.ts'

/** A finished game, with the time at which it ended in Unix milliseconds. */
export interface PastGame extends Result<Finished> {
  at: number
}

/** The game as it stood when it ended. It has been counted already, and can never count again. */
export function toGameState({ id, data }: Result<Finished>): GameState {
  const { board, first, assisted, resigned } = data
  const nameAt = (mark: Mark): string => ('name' in data[mark] ? data[mark].name : '')
  const symbol = 'level' in data.X ? 'O' : 'X'
  const other = data[otherMark(symbol)]
  return {
    settings: {
      board,
      names: [nameAt(symbol), nameAt(otherMark(symbol))],
      symbol,
      opponent: 'level' in other ? other.level : 'friend',
      starts: first,
    },
    round: {
      id,
      origin: 'local',
      first,
      moves: parseMoves(rulesFor(board), data.moves),
      undone: [],
      assisted,
      eligible: false,
      recorded: data.moves,
      ...(resigned && { resigned }),
    },
  }
}
