import type { Corrections } from '#machines/choices/reading.ts'
import { countFilled, joinAtCommas, type Row } from '../rows.ts'
import { hideAddresses } from '../text.ts'
import type { Warnings } from '../warnings.ts'
import { areWhole, findNameHeader, isNameLike } from './layout.ts'
import { readHeading } from './words.ts'

/** The cells that would not be cells had a row kept to its header. `name` is the column of whole names, if any. */
function findSurplus({ cells, afterComma = [] }: Row, width: number, name: number): number[] {
  const surplus = cells.findLastIndex(Boolean) + 1 - width
  if (surplus <= 0) return []
  if (afterComma.length === cells.length - width) return afterComma
  const halves = cells.slice(name, name + 2)
  const isSplitName = surplus === 1 && name >= 0 && halves.every(isNameLike) && !areWhole(halves.slice(0, 1))
  return isSplitName ? [name + 1] : []
}

/** Puts back the commas that have made rows longer than their header, as in `Lee, Ann,7A` below `Name,Class`. */
export function mendRows(rows: Row[], { header, commas }: Corrections, warnings: Warnings): Row[] {
  const top = header === undefined ? findNameHeader(rows) : rows.find(({ line }) => line === header)
  if (!top || countFilled(top) < 2 || commas === 'betweenCells') return rows
  const meanings = top.cells.map(readHeading)
  const isInParts = meanings.includes('first') || meanings.includes('last')
  const name = isInParts
    ? -1
    : meanings.findIndex((each) => each === 'whole' || each === 'bare' || each === 'person')
  const lastName = meanings.findLastIndex((each) => each && !['class', 'course', 'role'].includes(each))
  return rows.map((row) => {
    const joined = row.line > top.line ? findSurplus(row, top.cells.length, name) : []
    const [first] = joined
    if (first === undefined) return row
    const mended = joinAtCommas(row, joined)
    if (!commas && first <= lastName + 1)
      warnings.addRow('strayCommas', row.line, hideAddresses(mended.cells[first - 1] ?? ''))
    return mended
  })
}
