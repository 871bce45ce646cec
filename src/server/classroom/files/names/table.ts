import type { Column, Corrections, TableReading } from '#machines/choices/reading.ts'
import { countFilled, findRowFault, showTable, widthOf, type Row } from '../rows.ts'
import { excerpt, hideAddresses } from '../text.ts'
import type { Warnings } from '../warnings.ts'
import { doubtColumns, doubtHeader, findOddNames, findUnknownRoles, hasOneWayToRead } from './doubts.ts'
import { cleanName, EMAIL, hasAddress, toNameEntry, type NameEntry } from './entry.ts'
import { cellsIn, findNameLayout, hasNameHeading, isMostly, isNameLike, NAME_PARTS } from './layout.ts'
import { findLaterTitles, findTitle } from './titles.ts'
import { isClassTitle, isPupilRole, isStaffRole, isTotal, readHeading } from './words.ts'

/** The rows of a class list. In a typed one, a space follows every comma. */
export interface NameTable {
  rows: Row[]
  isTyped: boolean
  /** The names of the file, the sheet and the class. */
  labels: (string | undefined)[]
}

export interface Groups {
  class?: string
  role?: string
}

export interface ReadTable {
  entries: NameEntry[]
  table: TableReading
  /** The class and the role that the list gives a pupil. */
  groupsOf?: (entry: NameEntry) => Groups
}

const MOST_NAMED = 10

/** Puts 7A before 10A. */
const compareClasses = new Intl.Collator('en', { numeric: true }).compare

function nameParts({ cells }: Row, columns: readonly Column[]): string[] {
  const partsFor = (meaning: Column): string[] => cells.filter((cell, at) => cell && columns[at] === meaning)
  const whole = partsFor('name')
  return whole.length > 0 ? whole : [...partsFor('first'), ...partsFor('last')]
}

/** Gives each row's class, which a column names or else a title above the row. */
function findClasses(rows: readonly Row[], columns: readonly Column[]): Map<Row, string> {
  let title = ''
  return new Map(
    rows.map((row) => {
      const text = row.cells.find(Boolean) ?? ''
      if (countFilled(row) === 1 && isClassTitle(text)) title = text
      return [row, excerpt(columns.includes('class') ? (row.cells[columns.indexOf('class')] ?? '') : title)]
    }),
  )
}

/**
 * Counts the rows such as "Date" and "Points" that a gradebook puts first. They fill one half of the name and have
 * no address, where the pupils have both halves and an address.
 */
function countGradebookRows(rows: readonly Row[], columns: readonly Column[]): number {
  const count = rows.findIndex((row) => hasAddress(row) || nameParts(row, columns).length > 1)
  const first = rows[count]
  return first && columns.includes('first') && hasAddress(first) && nameParts(first, columns).length > 1
    ? count
    : 0
}

const areTwoNames = (parts: readonly string[]): boolean =>
  parts.length === 2 && parts.every((part) => cleanName(part).includes(' '))

function readRows(
  rows: readonly Row[],
  columns: readonly Column[],
  join: string,
  isTyped: boolean,
  { pairs, role: chosenRole }: Corrections,
  warnings: Warnings,
): NameEntry[] {
  let isAmongStaff = false
  const roleAt = columns.indexOf('role')
  const marksPupils = cellsIn(rows, roleAt).some(isPupilRole)
  const gradebookRows = countGradebookRows(rows, columns)
  // Among lines such as "Lee, Ann", "De Souza, Mary Jane" is one pupil too.
  const mayHavePairs =
    isTyped &&
    !isMostly(rows, (row) => {
      const parts = nameParts(row, columns)
      return parts.length === 2 && !areTwoNames(parts)
    })
  return rows.flatMap((row, index): NameEntry | NameEntry[] => {
    const { line, cells } = row
    const fault = findRowFault(row, columns)
    if (fault) return { line, fault }
    const opening = cells.find((cell) => /\p{L}/u.test(cell)) ?? ''
    if (isTotal(opening) && !EMAIL.test(opening))
      return { line, fault: { code: 'labelAsName', values: { text: excerpt(cleanName(opening)) } } }
    // A typed list is ragged, so a line's name may be in a cell that other lines do not have.
    const named = isTyped ? cells.filter(isNameLike) : []
    if (named.length > 2) return { line, fault: { code: 'severalColumns' } }
    const parts = nameParts(row, columns).filter(
      (part) => cleanName(part) && (named.length === 0 || named.includes(part)),
    )
    const text = (parts.length > 0 ? parts : named).join(join)
    const values = { text: excerpt(cleanName(text)) }

    // A heading such as "Teachers" or "Students" says who the rows below it are.
    const isAlone = countFilled(row) === 1
    if (isAlone && (isStaffRole(text) || isPupilRole(text) || isClassTitle(text)))
      isAmongStaff = /^\p{L}+s:?$|^staff/iu.test(text) && isStaffRole(text)
    if (isStaffRole(text) || (parts.length > 0 && parts.every(readHeading) && hasNameHeading(row)))
      return { line, fault: { code: 'labelAsName', values } }
    const entry = toNameEntry(line, text)
    if ('fault' in entry) return entry
    const role = cells[roleAt] ?? ''
    if (isAmongStaff || isStaffRole(role)) return { line, fault: { code: 'staffAsName', values } }
    if (chosenRole && roleAt >= 0 && excerpt(role) !== chosenRole) return []
    if (marksPupils && /\p{L}/u.test(role) && !isPupilRole(role) && !EMAIL.test(role))
      return { line, fault: { code: 'otherRole', values: { ...values, role: excerpt(role) } } }
    if (index < gradebookRows) return { line, fault: { code: 'partOfHeader', values } }
    const isPair = mayHavePairs && areTwoNames(parts)
    if (isPair && !pairs) warnings.addRow('oneOrTwoPupils', line, entry.name)
    return isPair && pairs === 'two'
      ? parts.map((part, column) => ({ ...toNameEntry(line, part), column }))
      : entry
  })
}

/** Reads the lists that stand beside the first, one after another. Any of them may be the shorter. */
const readOtherLists = (rows: readonly Row[], columns: readonly Column[], warnings: Warnings): NameEntry[] =>
  columns.flatMap((meaning, column) => {
    if (meaning !== 'otherPupil') return []
    const alone = columns.map((_, at): Column => (at === column ? 'name' : 'ignored'))
    const filled = rows.filter(({ cells }) => cells[column])
    return readRows(filled, alone, ' ', false, {}, warnings).map((entry) => ({ ...entry, column }))
  })

/** Reads the names in a table, and says how. */
export function readNameTable(
  { rows, isTyped, labels }: NameTable,
  corrections: Corrections,
  warnings: Warnings,
): ReadTable {
  const { header, columns, isGuessed } = findNameLayout(rows, corrections, isTyped)
  if (isGuessed && (header > 0 || !hasOneWayToRead(rows, columns)))
    warnings.add({ code: 'guessedNameColumns' })
  const table = { ...showTable(rows, header, columns, hideAddresses), separator: corrections.separator }
  if (!columns.some((column) => NAME_PARTS.includes(column) || column === 'otherPupil')) {
    warnings.add({ code: 'noNameColumn' })
    return { entries: [], table }
  }

  const classOf = findClasses(rows, columns)
  const body = rows.filter(({ line }) => line > header)
  const join =
    corrections.separator === 'comma' && columns.includes('name') && (isTyped || widthOf(body) <= 2)
      ? ', '
      : ' '
  const headings = rows.find(({ line }) => line === header)?.cells ?? []
  const isSideBySide = columns.includes('otherPupil')
  const firstList = isSideBySide ? body.filter((row) => nameParts(row, columns).length > 0) : body
  const entries = [
    ...readRows(firstList, columns, join, isTyped && !corrections.columns, corrections, warnings),
    ...readOtherLists(body, columns, warnings),
  ]
  const pupils = entries.filter((entry) => 'name' in entry)
  const lines = new Set(pupils.map(({ line }) => line))
  const list = { headings, columns, pupils, rows: body.filter(({ line }) => lines.has(line)) }
  if (!corrections.columns && (!isTyped || isSideBySide)) doubtColumns(list, warnings)
  const roles = findUnknownRoles(list)
  if (roles.length > 1)
    warnings.add({ code: 'severalRoles', values: { text: roles.slice(0, MOST_NAMED).join(', ') } })
  const title = header === 0 ? findTitle(list, body, isGuessed ?? false, labels) : undefined
  if (title && !corrections.settled?.includes('title'))
    warnings.add({ code: 'mayBeTitle', values: { line: title.line, text: excerpt(title.name) } })
  if (isGuessed && corrections.header === undefined) doubtHeader(list, header, warnings)
  const classAt = new Map(body.map((row) => [row.line, classOf.get(row) ?? '']))
  function classFor({ line, column = columns.indexOf('name') }: NameEntry): string {
    const heading = headings[column] ?? ''
    return isSideBySide && isClassTitle(heading) ? excerpt(heading) : (classAt.get(line) ?? '')
  }
  const classes = [...new Set(pupils.map(classFor).filter(Boolean))].sort(compareClasses)
  if (classes.length > 1 && !corrections.class)
    warnings.add({
      code: 'severalClasses',
      values: { count: classes.length, text: classes.slice(0, MOST_NAMED).join(', ') },
    })

  const isWanted = (entry: NameEntry): boolean => !corrections.class || classFor(entry) === corrections.class

  const titleLines = new Set(findLaterTitles(rows[0], list).map(({ line }) => line))
  const odd = new Set<NameEntry>([
    ...findOddNames(list),
    ...pupils.filter(({ line }) => titleLines.has(line)),
  ])
  for (const { line, name } of pupils.filter((pupil) => odd.has(pupil) && isWanted(pupil)))
    if (!corrections.oddNames && line > (title?.line ?? 0)) warnings.addRow('oddName', line, name)
  const leaveOutOdd = (entry: NameEntry): NameEntry =>
    'name' in entry && odd.has(entry) && corrections.oddNames === 'leaveOut'
      ? { line: entry.line, fault: { code: 'labelAsName', values: { text: excerpt(entry.name) } } }
      : entry

  const above = rows
    .filter((row) => row.line < header && !hasNameHeading(row) && row.cells.some(isNameLike))
    .map(({ line, cells }): NameEntry => ({
      line,
      fault: { code: 'aboveHeader', values: { text: excerpt(cleanName(cells.find(isNameLike) ?? '')) } },
    }))
  const roleAt = new Map(body.map(({ line, cells }) => [line, cells[columns.indexOf('role')]]))
  const groupsOf = (entry: NameEntry): Groups => ({
    class: classFor(entry),
    role: excerpt(roleAt.get(entry.line) ?? ''),
  })
  const wanted = entries.filter(isWanted).map(leaveOutOdd)
  return { entries: [...above, ...wanted], table: { ...table, classes, roles }, groupsOf }
}
