import type { RowFault } from '#machines/choices/faults.ts'
import type { Column, TableReading } from '#machines/choices/reading.ts'
import { RefusedFile } from './refusal.ts'

/** A row of a table that is not blank. `line` is the line on which it starts, or its number in a sheet. */
export interface Row {
  line: number
  cells: string[]
  /** Only a workbook has hidden rows, and cells whose formula failed. `errors` are the columns of those cells. */
  isHidden?: boolean
  errors?: number[]
  /** How its first cell is set: its type and fill in a workbook, or its indent in text. Rows that look alike have the same. */
  look?: string
  /** The cells that follow a comma and a space with no quotation marks, and so may be the rest of the cell before. */
  afterComma?: number[]
}

export interface Sheet {
  name: string
  rows: Row[]
}

/** Cells further to the right are not read. */
export const MAX_COLUMNS = 100

const MAX_ROWS = 50_000

export function checkRowCount(rows: number): void {
  if (rows > MAX_ROWS) throw new RefusedFile({ code: 'tooManyRows', values: { most: MAX_ROWS } })
}

export function firstRows(rows: Iterable<Row>, count: number): Row[] {
  const first: Row[] = []
  for (const row of rows) if (first.push(row) === count) break
  return first
}

export const countFilled = (row: Row | undefined): number =>
  row?.cells.reduce((count, cell) => (cell ? count + 1 : count), 0) ?? 0

/** The row as it would be had the commas before some of its cells been a part of the text. */
export function joinAtCommas(row: Row, joined = row.afterComma ?? []): Row {
  const cells: string[] = []
  for (const [at, cell] of row.cells.entries())
    cells.push(joined.includes(at) ? `${cells.pop()}, ${cell}` : cell)
  return { ...row, cells, afterComma: undefined }
}

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0)

/** Why a workbook's row cannot be used. An error matters only in a column that is read. */
export function findRowFault(
  { cells, isHidden, errors }: Row,
  columns: readonly Column[],
): RowFault | undefined {
  if (isHidden) return { code: 'hiddenRow' }
  const failed = errors?.find((column) => (columns[column] ?? 'ignored') !== 'ignored')
  return failed === undefined ? undefined : { code: 'errorCell', values: { text: cells[failed] ?? '' } }
}

const ROWS_SHOWN = 8
const CHARACTERS_SHOWN = 120

/** The top of a table for the preview: the rows down to its header, and a few more. */
export function showTable(
  rows: readonly Row[],
  header: number,
  columns: readonly Column[],
  showCell = (cell: string): string => cell,
): TableReading {
  const shown = rows.slice(0, rows.findIndex(({ line }) => line === header) + 1 + ROWS_SHOWN)
  return {
    header,
    columns: Array.from(
      { length: Math.max(widthOf(shown), columns.findLastIndex((each) => each !== 'ignored') + 1) },
      (_, index) => columns[index] ?? 'ignored',
    ),
    rows: shown.map(({ line, cells }) => ({
      line,
      cells: cells.map((cell) => showCell(cell).slice(0, CHARACTERS_SHOWN)),
    })),
  }
}
