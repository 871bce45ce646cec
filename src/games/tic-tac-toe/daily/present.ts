import { t } from '../text/daily.ts'
import { defenderName } from '../text/describe/daily.ts'
import { markName, placeName } from '../text/describe/game.ts'
import { findDefender, remainingPuzzle } from '#machines/tic-tac-toe/daily/attempt.ts'
import type { Day } from '#machines/tic-tac-toe/daily/days.ts'
import type { DailySnapshot } from '#machines/tic-tac-toe/daily/machine.ts'
import { puzzleFor, type Puzzles } from '#machines/tic-tac-toe/daily/puzzles/index.ts'
import { countStars } from '#machines/tic-tac-toe/daily/records.ts'
import { MARKS, type Mark } from '#machines/tic-tac-toe/players.ts'
import { listShownMoves } from '#machines/tic-tac-toe/puzzle/states.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { sideToMove } from '#machines/tic-tac-toe/rules/types.ts'
import type { BoardNotes } from '../board/position.ts'
import type { Status } from '../puzzle/status.ts'

export const solverMark = (puzzles: Puzzles, day: Day): Mark =>
  MARKS[sideToMove(puzzleFor(puzzles, day).moves)]

const solverName = (puzzles: Puzzles, day: Day): string =>
  markName(solverMark(puzzles, day), puzzleFor(puzzles, day).board)

export function listMoves(snapshot: DailySnapshot): number[] {
  const { puzzles, attempt } = snapshot.context
  return listShownMoves(snapshot, remainingPuzzle(puzzles, attempt).moves)
}

export function toNotes(snapshot: DailySnapshot): BoardNotes | undefined {
  const { puzzles, attempt, trial, hint } = snapshot.context
  const [tried] = trial
  if (tried !== undefined && snapshot.matches({ open: { puzzle: 'refuted' } })) {
    const note = { title: t('note.wrong'), reason: t('note.losesWin'), sign: 'mistake' } as const
    return { squares: { [tried]: note }, lines: [] }
  }
  if (hint === null || tried !== undefined) return undefined
  const note = { title: t('note.hint'), reason: t('note.keepsWin'), sign: 'star' } as const
  return { squares: { [hint]: { ...note, ghost: solverMark(puzzles, attempt.day) } }, lines: [] }
}

function presentRefutation(snapshot: DailySnapshot): Status {
  const { puzzles, attempt, trial } = snapshot.context
  const { board, winIn } = remainingPuzzle(puzzles, attempt)
  const rules = rulesFor(board)
  const [, reply] = trial
  const isLost = Boolean(rules.after(listMoves(snapshot)).outcome?.line.length)
  const values = { name: defenderName(attempt.day), count: winIn }
  const detail =
    reply === undefined
      ? t('detail.noReply')
      : t(isLost ? 'detail.punished' : 'detail.refuted', { ...values, place: placeName(rules, reply) })
  return { headline: t('goal.refuted'), detail, expression: 'cheering' }
}

function presentTurn(snapshot: DailySnapshot): Status {
  const { puzzles, attempt, hint } = snapshot.context
  const { board, moves, winIn: count } = remainingPuzzle(puzzles, attempt)
  const place = (square = 0): string => placeName(rulesFor(board), square)
  const name = defenderName(attempt.day)

  function findDetail(): string {
    if (snapshot.matches({ open: { puzzle: { yourTurn: 'failed' } } })) return t('detail.failed')
    if (snapshot.matches({ open: { puzzle: { yourTurn: 'findingHint' } } })) return t('detail.hinting')
    if (hint !== null) return t('detail.hint', { place: place(hint) })
    if (attempt.moves) return t('detail.defended', { name, place: place(moves.at(-1)) })
    return t(`dare.${findDefender(attempt.day)}`)
  }

  const detail = findDetail()
  if (!attempt.moves)
    return {
      headline: t('goal.start', { mark: solverName(puzzles, attempt.day), count }),
      detail,
      expression: 'smiling',
    }
  return { headline: t(count > 1 ? 'goal.onward' : 'goal.last', { count }), detail, expression: 'surprised' }
}

export function presentStatus(snapshot: DailySnapshot): Status {
  const { puzzles, attempt } = snapshot.context
  const name = defenderName(attempt.day)
  if (snapshot.hasTag('computersTurn'))
    return { headline: t('detail.thinking', { name }), detail: '', expression: 'thinking' }
  if (snapshot.matches({ open: { puzzle: 'refuted' } })) return presentRefutation(snapshot)
  if (!snapshot.matches({ open: { puzzle: 'solved' } })) return presentTurn(snapshot)
  return {
    headline: t('goal.solved', {
      mark: solverName(puzzles, attempt.day),
      count: puzzleFor(puzzles, attempt.day).winIn,
    }),
    detail: countStars(attempt) === 3 ? t('detail.perfect', { name }) : t('detail.effort', attempt),
    expression: 'sulking',
  }
}
