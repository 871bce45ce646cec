import { RefusedFile } from './refusal.ts'

/** A row of a table that is not blank. `line` is the line on which it starts, or its number in a sheet. */
export interface Row {
  line: number
  cells: string[]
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
