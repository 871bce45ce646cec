import { addDays, weekday, type Day } from '#machines/tic-tac-toe/daily/days.ts'
import { FIRST_DAY, ROUND_DAYS, type Puzzles } from '#machines/tic-tac-toe/daily/puzzles/index.ts'
import { readDay } from '#machines/tic-tac-toe/daily/puzzles/record.ts'

/** The time that is allowed for new puzzles to be released, and for installed apps to update. */
const NOTICE_DAYS = 28

/**
 * The Monday on which new weeks begin. It follows the last week if that is far enough ahead. Otherwise the days in
 * between keep the puzzles that have come round again, which people have played or are about to.
 */
export function findFirstNewDay(puzzles: Puzzles, today: Day): Day {
  const lastDay = readDay(puzzles.at(-1) ?? '') ?? addDays(FIRST_DAY, ROUND_DAYS - 1)
  const earliest = addDays(today, NOTICE_DAYS)
  return lastDay >= earliest ? addDays(lastDay, 1) : addDays(earliest, (7 - weekday(earliest)) % 7)
}
