import { SPLITS, type Split } from '#machines/choices/reading.ts'
import { LEAST_CHOICES } from '#machines/choices/rules/question.ts'
import { findMeanings } from './answers.ts'
import { findSplitter } from './choice-list.ts'

/** A row's cell of choices, and the mark that names the right one. Beside a list of wrong answers there is no mark. */
export interface ListedRow {
  line: number
  list: string
  mark?: string
}

/** The splits are compared on the top of a table, so that a long one costs no more. */
const ROWS_JUDGED = 200

/**
 * The ways of splitting a column of choices that fit its marks best. If there are several, the file does not say
 * which is meant. One that changes only a few rows is not among them, as those rows are skipped for being uneven.
 */
export function findSplits(rows: readonly ListedRow[]): { splits: Split[]; example?: ListedRow } {
  const judged = rows.filter(({ list }) => list !== '').slice(0, ROWS_JUDGED)
  const lists = judged.map(({ list }) => list)
  const splitAtEach = findSplitter(lists, 'atEach')
  const plain = lists.map((list) => splitAtEach(list).choices.join('\n'))
  const trials = SPLITS.flatMap((split) => {
    const splitCell = findSplitter(lists, split)
    const read = judged.map(({ list, mark }) => ({ mark, answers: splitCell(list).choices }))
    const changed = judged.filter((_, at) => read[at]?.answers.join('\n') !== plain[at])
    const fitting = read.filter(
      ({ mark, answers }) =>
        answers.length >= LEAST_CHOICES &&
        (mark === undefined || Object.keys(findMeanings({ mark, answers })).length > 0),
    )
    // With no marks to fit, any even number of choices would pass for pairs.
    const isUntested = split === 'atEverySecond' && read.some(({ mark }) => mark === undefined)
    const isRival = changed.length > judged.length / 2 && !isUntested
    return split === 'atEach' || isRival ? { split, fit: fitting.length, example: changed[0] } : []
  })
  const best = trials.filter(({ fit }) => trials.every((other) => other.fit <= fit))
  return { splits: best.map(({ split }) => split), example: best[1]?.example }
}
