import * as v from 'valibot'
import type { Statistics } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import { ticTacToeFormat } from './format.ts'
import { parseMoves } from './notation.ts'
import { LEVELS, MARKS, otherMark, playerKey } from './players.ts'
import { markForSide, type Finished } from './round.ts'
import { rulesFor } from './rules/boards.ts'
import { TicTacToeError } from './rules/errors.ts'
import {
  identifyPlayers,
  SUMMARY_REVISION,
  tieKey,
  winKey,
  type BoardSummary,
  type Summary,
} from './summary.ts'

const text = v.string()
const count = v.number()
const mark = v.picklist(MARKS)
const player = v.union([v.object({ name: text }), v.object({ level: v.picklist(LEVELS) })])

const resultSchema = v.object({
  board: text,
  first: mark,
  moves: text,
  X: player,
  O: player,
  winner: v.nullable(mark),
  assisted: v.boolean(),
  resigned: v.optional(mark),
})

const line = v.object({ player, wins: count, losses: count, ties: count, streak: count, bestStreak: count })
const summarySchema = v.map(
  text,
  v.object({
    revision: v.literal(SUMMARY_REVISION),
    endings: v.object({ X: count, O: count, ties: count }),
    assisted: count,
    players: v.map(text, line),
    meetings: v.map(text, count),
  }),
)

function tally(summary: Summary, result: Finished): void {
  const board: BoardSummary = summary.get(result.board) ?? {
    revision: SUMMARY_REVISION,
    endings: { X: 0, O: 0, ties: 0 },
    assisted: 0,
    players: new Map(),
    meetings: new Map(),
  }
  summary.set(result.board, board)

  const players = identifyPlayers(result.X, result.O)
  const { X, O } = players
  const { winner } = result
  if (result.assisted) board.assisted++
  board.endings[winner ?? 'ties']++
  const meeting = winner === null ? tieKey(X, O) : winner === 'X' ? winKey(X, O) : winKey(O, X)
  board.meetings.set(meeting, (board.meetings.get(meeting) ?? 0) + 1)

  for (const mark of MARKS) {
    const player = players[mark]
    const key = playerKey(player)
    const line = board.players.get(key) ?? { player, wins: 0, losses: 0, ties: 0, streak: 0, bestStreak: 0 }
    board.players.set(key, line)
    line[winner === null ? 'ties' : winner === mark ? 'wins' : 'losses']++
    line.streak = winner === mark ? line.streak + 1 : 0
    line.bestStreak = Math.max(line.bestStreak, line.streak)
  }
}

export const ticTacToeStatistics: Statistics<Finished, Summary> = {
  version: ticTacToeFormat.version,
  parseResult(raw) {
    const result = parse(resultSchema, raw)
    const rules = rulesFor(result.board)
    const { outcome } = rules.after(parseMoves(rules, result.moves))
    const isTrue = result.resigned
      ? !outcome && result.winner === otherMark(result.resigned)
      : outcome && result.winner === (outcome.winner === null ? null : markForSide(result, outcome.winner))
    if (!isTrue) throw new TicTacToeError({ code: 'wrongResult' })
    return result
  },
  parseSummary: (raw) => parse(summarySchema, raw),
  emptySummary: () => new Map(),
  tally,
  // `readLabel` in past/filter.ts reads this.
  label: ({ board, X, O, winner }) => JSON.stringify([board, playerKey(X), playerKey(O), winner]),
}
