import { findDefender, puzzleNumber } from '#machines/tic-tac-toe/daily/attempt.ts'
import type { Day } from '#machines/tic-tac-toe/daily/days.ts'
import type { DayProgress } from '#machines/tic-tac-toe/daily/progress.ts'
import { puzzleFor, type Puzzles } from '#machines/tic-tac-toe/daily/puzzles/index.ts'
import { countStars, type Attempt } from '#machines/tic-tac-toe/daily/records.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { dateFormat } from './dates.ts'
import { t } from '../daily.ts'
import { t as game } from '../table.ts'
import { boardTitle } from './game.ts'

/** A day is a date with no time zone, so it is both read and written as UTC. */
export const formatDay = (day: Day, options: Intl.DateTimeFormatOptions): string =>
  dateFormat({ ...options, calendar: 'gregory', timeZone: 'UTC' }).format(new Date(day))

export const defenderName = (day: Day): string => game(`character.${findDefender(day)}`)

export const describeDay = ({ day, state, stars }: DayProgress): string =>
  t(`day.${state}`, { date: formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' }), stars })

export function describePuzzle(
  puzzles: Puzzles,
  day: Day,
): { name: string; difficulty: string; board: string; count: number } {
  const { board, winIn } = puzzleFor(puzzles, day)
  const difficulty = t(`difficulty.${findDefender(day)}`)
  return { name: defenderName(day), difficulty, board: boardTitle(board), count: winIn }
}

/** How the day's board is won, for someone who has never played on it. */
export function describeBoardRules(puzzles: Puzzles, day: Day): string {
  const { id, length } = rulesFor(puzzleFor(puzzles, day).board)
  return id === 'ultimate' ? t('rules.ultimate') : t('rules.grid', { length })
}

export function describeWait(allMinutes: number): string {
  const [hours, minutes] = [Math.floor(allMinutes / 60), allMinutes % 60]
  return t(hours > 0 ? 'outlook.hours' : 'outlook.minutes', { hours, minutes })
}

/** The result to pass on. It names no square. */
export function describeResult(puzzles: Puzzles, solve: Attempt, streak: number, link: string): string {
  const stars = '★'.repeat(countStars(solve)).padEnd(3, '☆')
  return [
    t('share.title', { number: puzzleNumber(solve.day) }),
    t('share.puzzle', describePuzzle(puzzles, solve.day)),
    `${stars} ${t('detail.effort', solve)}`,
    ...(streak > 1 ? [t('streak.days', { count: streak })] : []),
    link,
  ].join('\n')
}
