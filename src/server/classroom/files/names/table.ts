import type { Column, Corrections, TableReading } from '#machines/choices/reading.ts'
import { countFilled, findRowFault, showTable, widthOf, type Row } from '../rows.ts'
import { excerpt } from '../text.ts'
import type { Warnings } from '../warnings.ts'
import { cleanName, toNameEntry, type NameEntry } from './entry.ts'
import { findNameLayout, hasNameHeading, isNameLike } from './layout.ts'
import { isClassTitle, isPupilRole, isStaffRole, readHeading } from './words.ts'

/** The rows of a class list. In a typed one, a space follows every comma. */
export interface NameTable {
  rows: Row[]
  isTyped: boolean
}

const MOST_CLASSES_NAMED = 10

/** Email addresses are not kept, and so are not sent back either. */
const hideAddresses = (row: Row): Row => ({
  ...row,
  cells: row.cells.map((cell) => cell.slice(0, 300).replace(/\S+[@＠]\S+/g, '•••')),
})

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

function readRows(
  rows: readonly Row[],
  columns: readonly Column[],
  join: string,
  isTyped: boolean,
  warnings: Warnings,
): NameEntry[] {
  let isAmongStaff = false
  return rows.map((row): NameEntry => {
    const { line, cells } = row
    const fault = findRowFault(row, columns)
    if (fault) return { line, fault }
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
    if (isStaffRole(text) || (hasNameHeading(row) && parts.length > 0 && parts.every(readHeading)))
      return { line, fault: { code: 'labelAsName', values } }
    const entry = toNameEntry(line, text)
    if ('fault' in entry) return entry
    if (isAmongStaff || isStaffRole(cells[columns.indexOf('role')] ?? ''))
      return { line, fault: { code: 'staffAsName', values } }
    if (isTyped && parts.length === 2 && parts.every((part) => cleanName(part).includes(' ')))
      warnings.addRow('oneOrTwoPupils', line, entry.name)
    return entry
  })
}

/** Reads the names in a table, and says how. */
export function readNameTable(
  { rows, isTyped }: NameTable,
  corrections: Corrections,
  warnings: Warnings,
): { entries: NameEntry[]; table: TableReading } {
  const { header, columns, isGuessed } = findNameLayout(rows, corrections, isTyped)
  if (isGuessed) warnings.add({ code: 'guessedNameColumns' })
  const table = { ...showTable(rows.map(hideAddresses), header, columns), separator: corrections.separator }
  if (!columns.some((column) => ['name', 'first', 'last'].includes(column))) {
    warnings.add({ code: 'noNameColumn' })
    return { entries: [], table }
  }

  const classOf = findClasses(rows, columns)
  const body = rows.filter(({ line }) => line > header)
  const join =
    corrections.separator === 'comma' && columns.includes('name') && (isTyped || widthOf(body) <= 2)
      ? ', '
      : ' '
  const entries = readRows(body, columns, join, isTyped && !corrections.columns, warnings)
  const classAt = new Map(body.map((row) => [row.line, classOf.get(row) ?? '']))
  const classes = [...new Set(entries.flatMap((entry) => ('name' in entry && classAt.get(entry.line)) || []))]
  if (classes.length > 1 && !corrections.class)
    warnings.add({
      code: 'severalClasses',
      values: { count: classes.length, text: classes.slice(0, MOST_CLASSES_NAMED).join(', ') },
    })

  const above = rows
    .filter((row) => row.line < header && !hasNameHeading(row) && row.cells.some(isNameLike))
    .map(({ line, cells }): NameEntry => ({
      line,
      fault: { code: 'aboveHeader', values: { text: excerpt(cleanName(cells.find(isNameLike) ?? '')) } },
    }))
  const wanted = entries.filter(({ line }) => !corrections.class || classAt.get(line) === corrections.class)
  return { entries: [...above, ...wanted], table: { ...table, classes } }
}
