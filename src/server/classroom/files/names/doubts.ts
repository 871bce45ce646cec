import type { Column } from '#machines/choices/reading.ts'
import type { Row } from '../rows.ts'
import { excerpt, normalizeHeading } from '../text.ts'
import type { Warnings } from '../warnings.ts'
import { cleanName, type Pupil } from './entry.ts'
import { areWhole, cellsIn, holdsNames, isNameLike, NAME_PARTS, repeats } from './layout.ts'
import { isPupilRole, isStaffRole, readHeading } from './words.ts'

// What a class list leaves in doubt once it has been read. Nothing here changes who is taken for a pupil.

/** A table as it was read. `rows` are those that gave `pupils`. */
export interface ReadList {
  headings: readonly string[]
  columns: readonly Column[]
  rows: readonly Row[]
  pupils: readonly Pupil[]
}

const MOST_NAMED = 5
const MAX_TITLE_LINES = 3
/** A column is judged by its first rows, since a whole school's file may be long and wide. */
const ROWS_JUDGED = 200

/** Whether a column that is not read could hold pupils, or a part of their names. */
function mayHoldPupils({ headings, columns, rows, pupils }: ReadList, at: number): boolean {
  const cells = cellsIn(rows.slice(0, ROWS_JUDGED), at)
  if (columns[at] !== 'ignored' || !holdsNames(cells)) return false
  const heading = headings[at] ?? ''
  const meaning = readHeading(heading)
  if (meaning) return !['user', 'class', 'course', 'role'].includes(meaning)
  if (repeats(cells) || normalizeHeading(heading).split(' ').some(isStaffRole)) return false
  return heading === '' || areWhole(cells) || !areWhole(pupils.slice(0, ROWS_JUDGED).map(({ name }) => name))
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
    const text = excerpt(cleanName(cellsIn(rows, at).find(isNameLike) ?? ''))
    warnings.add({ code: 'unusedNames', values: { column: at + 1, text } })
  }
}

/** Warns if the pupils have several roles, none of which is known to be a pupil's. */
export function doubtRoles({ columns, rows }: ReadList, warnings: Warnings): void {
  const roles = [...new Set(cellsIn(rows, columns.indexOf('role')))]
  // An organisational unit such as "/Year 7" says where a pupil is, and not what they are.
  if (roles.length > 1 && !roles.some(isPupilRole) && !roles.every((role) => /\d|@/.test(role)))
    warnings.add({
      code: 'severalRoles',
      values: { text: roles.slice(0, MOST_NAMED).map(cleanName).map(excerpt).join(', ') },
    })
}

/** How many of the first lines a blank line sets apart from an unbroken list, as it would a title. */
function countSetApart(rows: readonly Row[]): number {
  const gaps = rows.flatMap(({ line }, index) => (line > (rows[index - 1]?.line ?? line) + 1 ? index : []))
  const [count = 0] = gaps
  return gaps.length === 1 && count <= MAX_TITLE_LINES && count < rows.length / 2 ? count : 0
}

/** Warns of names that are unlike the rest: with a number, with one part where the rest have two, or set apart on top. */
export function doubtNames(list: ReadList, body: readonly Row[], warnings: Warnings): void {
  const { headings, columns, rows, pupils } = list
  const hasNumber = ({ name }: Pupil): boolean => /\d/.test(name)
  const isHalf = ({ cells }: Row): boolean =>
    columns.includes('first') &&
    columns.filter((column, at) => NAME_PARTS.includes(column) && cells[at]).length < 2
  const ifFew = (odd: readonly { line: number }[]): readonly { line: number }[] =>
    odd.length <= pupils.length / 2 ? odd : []
  const setApart = headings.length === 0 ? body.slice(0, countSetApart(body)) : []
  const lines = new Set([...ifFew(rows.filter(isHalf)), ...setApart].map(({ line }) => line))
  const numbered = new Set(ifFew(pupils.filter(hasNumber)))
  for (const pupil of pupils)
    if (numbered.has(pupil) || lines.has(pupil.line)) warnings.addRow('oddName', pupil.line, pupil.name)
}
