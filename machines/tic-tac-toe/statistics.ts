import * as v from 'valibot'
import type { Statistics } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import { listIdentities, migrateResult } from './migrations.ts'
import { parseMoves } from './notation.ts'
import { toLabel } from './past/filter.ts'
import { addEnding, isLocalPerson, MARKS, NO_SCORE, otherMark, ROLES } from './players.ts'
import type { Finished } from './result.ts'
import { markForSide } from './round.ts'
import { rulesFor } from './rules/boards.ts'
import { TicTacToeError } from './rules/errors.ts'
import { FORMAT_VERSION } from './save.ts'
import { lineKey, scoreKey, type BoardSummary, type People, type Summary } from './summary.ts'

const text = v.string()
const count = v.number()
const mark = v.picklist(MARKS)
const player = v.object({ id: text, name: text, role: v.picklist(ROLES) })

const resultSchema = v.object({
  board: text,
  first: mark,
  moves: text,
  X: player,
  O: player,
  winner: v.nullable(mark),
  assisted: v.boolean(),
  resigned: v.optional(mark),
  match: v.optional(text),
})

const line = v.object({ player, wins: count, losses: count, ties: count, streak: count, bestStreak: count })
const summarySchema = v.object({
  boards: v.map(
    text,
    v.object({
      endings: v.object({ X: count, O: count, ties: count }),
      assisted: count,
      players: v.map(text, line),
      scores: v.map(text, count),
    }),
  ),
  people: v.object({ ids: v.set(text), idsByName: v.map(text, text) }),
})

function tallyScores({ scores }: BoardSummary, result: Finished): void {
  const keys = new Set(listIdentities(result).map((players) => scoreKey(players, result.winner)))
  for (const key of keys) scores.set(key, (scores.get(key) ?? 0) + 1)
}

function tallyLines({ players }: BoardSummary, people: People, result: Finished): void {
  for (const mark of MARKS) {
    const key = lineKey(result[mark], people)
    const earlier = players.get(key) ?? { wins: 0, losses: 0, ties: 0, streak: 0, bestStreak: 0 }
    const line = { ...earlier, player: result[mark] }
    line[result.winner === null ? 'ties' : result.winner === mark ? 'wins' : 'losses']++
    line.streak = result.winner === mark ? line.streak + 1 : 0
    line.bestStreak = Math.max(line.bestStreak, line.streak)
    players.set(key, line)
  }
}

function tallyPeople({ ids, idsByName }: People, result: Finished): void {
  const players = listIdentities(result).flatMap(({ X, O }) => [X, O])
  for (const { id, name } of players.filter(isLocalPerson)) {
    ids.add(id)
    if (name) idsByName.set(name, id)
  }
}

export const ticTacToeStatistics: Statistics<Finished, Summary> = {
  version: FORMAT_VERSION,
  parseResult(raw, version, id) {
    const result = version === 1 ? migrateResult(raw, id) : parse(resultSchema, raw)
    const rules = rulesFor(result.board)
    const { outcome } = rules.after(parseMoves(rules, result.moves))
    const isTrue = result.resigned
      ? !outcome && result.winner === otherMark(result.resigned)
      : outcome && result.winner === (outcome.winner === null ? null : markForSide(result, outcome.winner))
    if (!isTrue) throw new TicTacToeError({ code: 'wrongResult' })
    return result
  },
  parseSummary: (raw) => parse(summarySchema, raw),
  emptySummary: () => ({ boards: new Map(), people: { ids: new Set(), idsByName: new Map() } }),
  tally({ boards, people }, result) {
    const board = boards.get(result.board) ?? {
      endings: NO_SCORE,
      assisted: 0,
      players: new Map(),
      scores: new Map(),
    }
    boards.set(result.board, board)
    board.endings = addEnding(board.endings, result.winner)
    if (result.assisted) board.assisted++
    tallyScores(board, result)
    tallyLines(board, people, result)
    tallyPeople(people, result)
  },
  label: toLabel,
}
