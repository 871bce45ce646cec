import type { Column } from '#machines/choices/reading.ts'
import type { Row } from '../rows.ts'
import { excerpt, normalizeHeading } from '../text.ts'
import type { Warnings } from '../warnings.ts'
import { cleanName, EMAIL, hasAddress, type Pupil } from './entry.ts'
import {
  areDistinct,
  areWhole,
  cellsIn,
  holdsLogins,
  holdsNames,
  isMostly,
  isNameLike,
  NAME_PARTS,
  repeats,
} from './layout.ts'
import { headsOtherData, isPupilRole, isStaffRole, readHeading } from './words.ts'

// What a class list leaves in doubt once it has been read. Nothing here changes who is taken for a pupil.

/** A table as it was read. `rows` are those that gave `pupils`. */
export interface ReadList {
  headings: readonly string[]
  columns: readonly Column[]
  rows: readonly Row[]
  pupils: readonly Pupil[]
}

const MOST_NAMED = 5
/** A column is judged by its first rows, since a whole school's file may be long and wide. */
const ROWS_JUDGED = 200

/** Whether one column has a whole name for each row, and no other has names or logins. */
export function hasOneWayToRead(rows: readonly Row[], columns: readonly Column[]): boolean {
  return columns.every((column, at) => {
    const cells = cellsIn(rows.slice(0, ROWS_JUDGED), at)
    return column === 'name'
      ? at === columns.indexOf('name') && holdsNames(cells) && areWhole(cells) && !repeats(cells)
      : !holdsNames(cells) && !holdsLogins(cells)
  })
}

const wordsOf = (text: string): string[] => normalizeHeading(text).split(' ')

/** Whether a column only says again what is read, as a full name does beside its two parts. */
const repeatsNames = (rows: readonly Row[], columns: readonly Column[], at: number): boolean =>
  isMostly(rows, ({ cells }) => {
    const read = cells.filter((_, index) => NAME_PARTS.includes(columns[index] ?? 'ignored')).flatMap(wordsOf)
    return wordsOf(cells[at] ?? '').every((word) => read.includes(word))
  })

/** Whether a column that is not read could hold pupils, or a part of their names. */
function mayHoldPupils({ headings, columns, rows, pupils }: ReadList, at: number): boolean {
  if (columns[at] !== 'ignored') return false
  const judged = rows.slice(0, ROWS_JUDGED)
  const cells = cellsIn(judged, at)
  const heading = headings[at] ?? ''
  const names = pupils.slice(0, ROWS_JUDGED).map(({ name }) => name)
  // Names that mostly repeat may be teams, with the pupils known only by their numbers.
  if (repeats(names) && headings.length === 0 && cells.length === judged.length && areDistinct(cells))
    return !cells.some((cell) => EMAIL.test(cell))
  if (!holdsNames(cells)) return heading === '' && holdsLogins(cells) && !areWhole(names)
  if (headsOtherData(heading) || repeatsNames(judged, columns, at)) return false
  const meaning = readHeading(heading)
  if (meaning) return !['user', 'class', 'course', 'role'].includes(meaning)
  if (wordsOf(heading).some(isStaffRole)) return false
  // Where few surnames are shared by many, they repeat as houses do.
  if (repeats(cells))
    return heading === '' && columns[at - 1] === 'name' && holdsNames(names) && !areWhole(names)
  if (heading !== '' && cells.length < judged.length / 2) return false
  return heading === '' || areWhole(cells) || !areWhole(names)
}

/** Warns of the choices that were made among the columns. */
export function doubtColumns(list: ReadList, warnings: Warnings): void {
  const { columns, rows, pupils } = list
  const [first, second] = [columns.indexOf('name'), columns.lastIndexOf('name')]
  const example = second > first ? rows.find(({ cells }) => cells[second]) : undefined
  const joined = pupils.find(({ line }) => line === example?.line)
  if (joined)
    warnings.add({ code: 'joinedColumns', values: { column: second + 1, text: excerpt(joined.name) } })
  if (columns.includes('otherPupil')) warnings.add({ code: 'listsSideBySide' })
  for (const at of [...columns.keys()].filter((index) => mayHoldPupils(list, index)).slice(0, MOST_NAMED)) {
    const text = excerpt(cleanName(cellsIn(rows, at).find((cell) => !EMAIL.test(cell)) ?? ''))
    warnings.add({ code: 'unusedNames', values: { column: at + 1, text } })
  }
}

/** The pupils' roles, if none of them is known to be a pupil's. */
export function findUnknownRoles({ columns, rows }: ReadList): string[] {
  const roles = [...new Set(cellsIn(rows, columns.indexOf('role')))]
  // An organisational unit such as "/Year 7" says where a pupil is, and not what they are.
  if (roles.some(isPupilRole) || roles.every((role) => /\d|@/.test(role))) return []
  return roles.filter((role) => !EMAIL.test(role)).map(excerpt)
}

/** Warns if a row that was taken for unknown headings has what looks like a pupil's name above the names. */
export function doubtHeader({ headings, columns }: ReadList, line: number, warnings: Warnings): void {
  const text = headings.filter((_, at) => columns[at] === 'name').join(' ')
  if (/^\p{Lu}\S* \p{Lu}/u.test(text) && isNameLike(text))
    warnings.add({ code: 'mayBeTitle', values: { line, text: excerpt(cleanName(text)) } })
}

/** The names that are unlike the rest: with a number, or with one part and no address where the rest have two. */
export function findOddNames({ columns, rows, pupils }: ReadList): Pupil[] {
  const isHalf = (row: Row): boolean =>
    columns.includes('first') &&
    !hasAddress(row) &&
    columns.filter((column, at) => NAME_PARTS.includes(column) && row.cells[at]).length < 2
  const ifFew = <Odd>(odd: Odd[]): Odd[] => (odd.length <= pupils.length / 2 ? odd : [])
  const lines = new Set(ifFew(rows.filter(isHalf)).map(({ line }) => line))
  const numbered = new Set(ifFew(pupils.filter(({ name }) => /\d/.test(name))))
  return pupils.filter((pupil) => numbered.has(pupil) || lines.has(pupil.line))
}
