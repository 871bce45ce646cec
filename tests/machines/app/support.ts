import { readFileSync } from 'node:fs'
import { describeError } from '#locales/describe/statistics.ts'
import * as ticTacToeWording from '#games/tic-tac-toe/text/describe/errors.ts'
import { parseBackup } from '#machines/app/backup.ts'
import { choicesFormat, choicesStatistics } from '#machines/choices/format.ts'
import { scoresStatistics } from '#machines/core/scores.ts'
import { hangmanFormat } from '#machines/hangman/format.ts'
import { ruleboundFormat } from '#machines/rulebound/format.ts'
import { ruleboundStatistics } from '#machines/rulebound/statistics.ts'
import { ticTacToeBackups } from '#machines/tic-tac-toe/backups.ts'
import { DAILY_OWNER, dailyFormat } from '#machines/tic-tac-toe/daily/records.ts'
import { ticTacToeFormat } from '#machines/tic-tac-toe/format.ts'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { typingFormat } from '#machines/typing/format.ts'
import { moleFormat } from '#machines/whack-a-mole/format.ts'
import { wheelFormat } from '#machines/wheel/format.ts'

const quick = { 'whack-a-mole': moleFormat, wheel: wheelFormat, typing: typingFormat, hangman: hangmanFormat }
const readers = new Map([
  ['tic-tac-toe', { format: ticTacToeFormat, statistics: ticTacToeStatistics, rules: ticTacToeBackups }],
  [DAILY_OWNER, { format: dailyFormat }],
  ['choices', { format: choicesFormat, statistics: choicesStatistics }],
  ['rulebound', { format: ruleboundFormat, statistics: ruleboundStatistics }],
  ...Object.entries(quick).map(([game, format]) => [game, { format, statistics: scoresStatistics }]),
])

export const FIXTURE = readFileSync('tests/fixtures/backup-v1.json', 'utf8')

/** Runs a reader, and throws the sentence that a player would read if it fails. */
export function withWording(read) {
  try {
    return read()
  } catch (error) {
    throw new Error(describeError(error, [ticTacToeWording]), { cause: error })
  }
}

export function readBackup(content) {
  const parsing = parseBackup(content, readers)
  for (;;) {
    const { done, value } = withWording(() => parsing.next())
    if (done) return value
  }
}
