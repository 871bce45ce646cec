import {
  CLASS_LIMIT,
  type Column,
  type Corrections,
  type Sample,
  type TableReading,
} from '#machines/choices/reading.ts'
import { AS_READ, findWarning, proposeCommas, type Candidate, type Proposal } from '../doubts.ts'
import type { ReaderNotes } from '../warnings.ts'
import { NAME_PARTS } from './layout.ts'
import type { Groups } from './table.ts'

// The other ways in which a class list could be read, where its reader has warned of a guess.

const MOST_OFFERED = { sheet: 100, role: 12, class: 500 }

/** The ways to use a column that may hold names: in place of those that are read, after them, or as more pupils. */
function offerUses({ header, columns }: TableReading, column: number): Candidate[] {
  const withColumn = (meaning: Column, others = columns): Candidate['change'] => ({
    header,
    columns: Array.from({ length: Math.max(others.length, column) }, (_, at) =>
      at === column - 1 ? meaning : (others[at] ?? 'ignored'),
    ),
  })
  const unnamed = columns.map((each) => (NAME_PARTS.includes(each) ? 'ignored' : each))
  return [
    { means: 'notNames', change: withColumn('ignored') },
    { means: 'partOfName', change: withColumn(columns.includes('name') ? 'name' : 'last') },
    { means: 'wholeName', change: withColumn('name', unnamed) },
    { means: 'morePupils', change: withColumn('otherPupil') },
  ]
}

const offerEach = (names: readonly string[], correction: keyof typeof MOST_OFFERED): Candidate[] =>
  names
    .slice(0, MOST_OFFERED[correction])
    .map((text) => ({ means: 'only', text, change: { [correction]: text } }))

/** A pupil's name, with the class and the role that the list gives for it. */
export interface Member extends Groups {
  text: string
}

/** Each class or role is taken from the names that have been read already, since a school may have hundreds. */
function proposeGroups(about: keyof Groups, groups: readonly string[], members: readonly Member[]): Proposal {
  function read({ [about]: picked }: Corrections): Sample[] {
    const names = members.filter((member) => !picked || member[about] === picked)
    return about === 'class' && names.length > CLASS_LIMIT ? [] : names.map(({ text }) => ({ text }))
  }
  return { about, candidates: [{ ...AS_READ, means: 'everyone' }, ...offerEach(groups, about)], read }
}

export function* proposeReadings(notes: ReaderNotes, members: readonly Member[]): Generator<Proposal> {
  const { table, sheets = [] } = notes.reading
  if (findWarning(notes, 'sheetNotRead')) yield { about: 'sheet', candidates: offerEach(sheets, 'sheet') }
  yield* proposeCommas(notes)
  const title = findWarning(notes, 'mayBeTitle')?.values
  if (title)
    yield {
      about: 'title',
      text: title.text,
      candidates: [
        { means: 'pupil', change: { header: 0 } },
        { means: 'title', change: { header: title.line } },
      ],
    }
  const column = findWarning(notes, 'joinedColumns', 'unusedNames')?.values.column
  if (table && column) yield { about: 'nameColumn', column, candidates: offerUses(table, column) }
  const pair = findWarning(notes, 'oneOrTwoPupils')?.values.text
  if (pair)
    yield {
      about: 'pairs',
      text: pair,
      candidates: [
        { means: 'onePupil', change: { pairs: 'one' } },
        { means: 'twoPupils', change: { pairs: 'two' } },
      ],
    }
  if (findWarning(notes, 'severalRoles')) yield proposeGroups('role', table?.roles ?? [], members)
  if (findWarning(notes, 'severalClasses')) yield proposeGroups('class', table?.classes ?? [], members)
  const odd = findWarning(notes, 'oddName')?.values.text
  if (odd)
    yield {
      about: 'oddNames',
      text: odd,
      candidates: [
        { means: 'keep', change: { oddNames: 'keep' } },
        { means: 'leaveOut', change: { oddNames: 'leaveOut' } },
      ],
    }
}
