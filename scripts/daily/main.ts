// Usage: npm run puzzles -- WEEKS SEED. Adds daily puzzles until there are that many weeks of them.
import { writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { seededRandom } from '#machines/core/random.ts'
import { addDays, localDay } from '#machines/tic-tac-toe/daily/days.ts'
import { formatPuzzle, parsePuzzle } from '#machines/tic-tac-toe/daily/puzzles/record.ts'
import { WEEKS } from '#machines/tic-tac-toe/daily/puzzles/weeks.ts'
import { findPuzzles } from './find.ts'
import { findFirstNewDay } from './schedule.ts'

const FILE = 'machines/tic-tac-toe/daily/puzzles/weeks.ts'

const [weeks = NaN, seed = NaN] = process.argv.slice(2).map(Number)
if (!Number.isInteger(weeks) || !Number.isInteger(seed) || weeks <= WEEKS.length) {
  console.error('Usage: npm run puzzles -- WEEKS SEED')
  console.error(
    `Both are whole numbers, and WEEKS is more than the ${WEEKS.length} that exist, which are kept.`,
  )
  process.exit(2)
}

async function save(records: readonly string[]): Promise<void> {
  const byWeek = Array.from({ length: records.length / 7 }, (_, week) =>
    records.slice(7 * week, 7 * week + 7),
  )
  const source = `// Written by \`npm run puzzles\`: see docs/daily-puzzles.md.

/** Each week runs from Monday to Sunday. A puzzle is its board, the length of its win, the game so far and, after the first round, its day. */
export const WEEKS: readonly (readonly string[])[] = ${JSON.stringify(byWeek)}`
  writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }))
}

const records = WEEKS.flat()
const existing = records.length
const firstNewDay = findFirstNewDay(records, localDay({ at: Date.now(), offset: 0 }))
console.log(`The new weeks begin on ${firstNewDay}. Release them before then.`)

let saved = WEEKS.length
for (const { index, puzzle } of findPuzzles(records.map(parsePuzzle), weeks, seededRandom(seed))) {
  records[index] = formatPuzzle(puzzle, addDays(firstNewDay, index - existing))
  console.log(`Puzzle ${index + 1}: ${records[index]}`)
  // Whole weeks are saved as they fill, so that stopping the script does not lose them.
  let filled = 7 * saved
  while (records[filled]) filled++
  if (filled < 7 * (saved + 1)) continue
  saved = Math.floor(filled / 7)
  await save(records.slice(0, 7 * saved))
}
