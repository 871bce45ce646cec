import { repeatsLabel } from '#machines/choices/labels.ts'
import { countFilled, type Row } from '../rows.ts'
import type { ReadList } from './doubts.ts'
import { hasAddress, hasMarker, type Pupil } from './entry.ts'
import { cellsIn, hasNameHeading } from './layout.ts'
import { isWordedOddly } from './wording.ts'
import { hasTitleWord, isAttribute, isStaffName } from './words.ts'

// Finds the entries of a class list that may be titles. The teacher is asked about them, and none is dropped here.

const MAX_TITLE_LINES = 3
/** A title is compared with this many of the entries below it. */
const ROWS_COMPARED = 200
/** Up to this share of the rows may be set out as a title is, because each group in a list may have one. */
const TITLE_SHARE = 0.25

const firstCell = ({ cells }: Row): string => cells.find(Boolean) ?? ''

function findCommonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0]
}

/** Tests for the ways in which `top` is set out unlike nearly all of the rows below it. */
function findOddLayouts(top: Row, below: readonly Row[]): ((row: Row) => boolean)[] {
  const rows = below.slice(0, ROWS_COMPARED)
  function differsIn(describe: (row: Row) => unknown): (row: Row) => boolean {
    const usual = findCommonest(rows.map(describe))
    return (row) => describe(row) !== usual
  }
  const usualWidth = findCommonest(rows.map(countFilled)) ?? 0
  const tests: ((row: Row) => boolean)[] = [
    differsIn(({ look }) => look),
    differsIn(({ cells }) => cells.findIndex(Boolean)),
    differsIn((row) => hasMarker(firstCell(row))),
    (row) => /^(#|\*\*|__|==|\[)/.test(firstCell(row)),
    (row) => countFilled(row) <= usualWidth / 2,
    (row) => !hasAddress(row),
  ]
  return rows.length < 2
    ? []
    : tests.filter((has) => has(top) && rows.filter(has).length <= TITLE_SHARE * rows.length)
}

/** How many of the first lines stand apart from the list, with more space below them than its own lines have. */
function countSetApart(rows: readonly Row[]): number {
  const steps = rows.slice(1, ROWS_COMPARED).map(({ line }, index) => line - (rows[index]?.line ?? 0))
  const least = Math.min(...steps)
  const [count = 0, next] = steps.flatMap((step, index) => (step > least ? index + 1 : []))
  // A list that is typed in groups has several gaps, and its first group may be a little smaller than the second.
  const isSmall = next === undefined ? count < rows.length / 2 : count <= (next - count) / 2
  return count <= MAX_TITLE_LINES && isSmall ? count : 0
}

/** Whether a table's first row could be headings: nothing in it is a number or an address, or comes again below. */
const mayBeHeadings = (top: Row, below: readonly Row[]): boolean =>
  countFilled(top) > 1 &&
  top.cells.every(
    (cell, at) => !/[\d@]/.test(cell) && !isAttribute(cell) && !cellsIn(below, at).includes(cell),
  )

/** Whether a row is a rule or names the teacher, as the line below a title may. */
const followsTitle = (row: Row | undefined): boolean =>
  row !== undefined &&
  countFilled(row) === 1 &&
  (/^[-=_~*─]{3}/.test(firstCell(row)) || isStaffName(firstCell(row)))

/** Whether a row has a bullet, a number or an address beside its name, as a pupil's does. */
const isListed = (row: Row | undefined): boolean =>
  row !== undefined &&
  (hasMarker(firstCell(row)) || hasAddress(row) || row.cells.some((cell) => /^\d+$/.test(cell)))

/**
 * The last of the entries at the top of a list with no header that may be titles or headings. `body` has the rows
 * that gave no pupil too, and `labels` are the names of the file, the sheet and the class.
 */
export function findTitle(
  { rows, pupils }: ReadList,
  body: readonly Row[],
  isTable: boolean,
  labels: readonly (string | undefined)[],
): Pupil | undefined {
  function showsSign({ name }: Pupil, index: number): boolean {
    if (hasTitleWord(name) || labels.some((label) => repeatsLabel(name, label))) return true
    const [row, below] = [rows[index], rows.slice(index + 1, ROWS_COMPARED)]
    if (!row) return false
    if (index === 0 && isTable && mayBeHeadings(row, below)) return true
    if (row === body[0] && countFilled(row) === 1 && followsTitle(body[1])) return true
    if (findOddLayouts(row, below).length > 0) return true
    const names = pupils.slice(index + 1, ROWS_COMPARED).map((pupil) => pupil.name)
    return !(isListed(row) && isListed(below[0])) && isWordedOddly(name, names)
  }
  const top = pupils.slice(0, MAX_TITLE_LINES)
  const signs = top.map(showsSign)
  const apart = body.slice(0, countSetApart(body)).map(({ line }) => line)
  // Several lines above a gap are only the first group of pupils, if all of them read as names.
  const isGroup = apart.length > 1 && apart.every((line, index) => top[index]?.line === line && !signs[index])
  // A title may have several lines, but a pupil is never above one.
  const count = top.findIndex((pupil, index) => !signs[index] && (isGroup || !apart.includes(pupil.line)))
  return top.slice(0, count < 0 ? undefined : count).findLast((pupil) => pupil !== pupils.at(-1))
}

/** The rows further down that are set out as the list's first line is, and so may be the titles of other groups. */
export function findLaterTitles(top: Row | undefined, { rows }: ReadList): Row[] {
  if (!top || countFilled(top) > 1 || hasNameHeading(top)) return []
  const below = rows.filter((row) => row !== top)
  const layouts = findOddLayouts(top, below)
  return layouts.length === 0 ? [] : below.filter((row) => layouts.every((has) => has(row)))
}
