import { repeatsLabel } from '#machines/choices/labels.ts'
import { countFilled, type Row } from '../rows.ts'
import type { ReadList } from './doubts.ts'
import { EMAIL, hasMarker, type Pupil } from './entry.ts'
import { cellsIn, hasNameHeading } from './layout.ts'
import { hasTitleWord, isAttribute, isStaffName } from './words.ts'

// Finds the entries of a class list that may be titles. The teacher is asked about them, and none is dropped here.

const MAX_TITLE_LINES = 3
/** A title is compared with this many of the entries below it. */
const ROWS_COMPARED = 200
/** Up to this share of the rows may be set out as a title is, because each group in a list may have one. */
const TITLE_SHARE = 0.25
/** Fewer names than this are too often in alphabetical order by chance. */
const LEAST_SORTED = 6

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
    ({ cells }) => !cells.some((cell) => EMAIL.test(cell)),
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

/** Traits that give a title away when none of the names below it has them. */
const TITLE_TRAITS: ((name: string) => boolean)[] = [
  (name) => /[\d:：]/.test(name),
  (name) => /['’]s\b|[&!"“«]| [-–—] /.test(name),
  // One word among whole names, or several among first names.
  (name) => !/[ ,\p{Script=Han}\p{Script=Hangul}]/u.test(name),
  (name) => / \p{L}{3}/u.test(name),
  // The names are all written as "Lee, Ann", "Ann L." or "LEE Ann".
  (name) => !name.includes(','),
  (name) => !/ \p{L}\.?$/u.test(name),
  (name) => !/\p{Lu}{2}/u.test(name),
  // Capitals where the names have none, or the other way round.
  (name) => /\p{Lu}{2}/u.test(name) && name === name.toUpperCase(),
  (name) => /\p{Lu}/u.test(name),
  (name) => / \p{Ll}+$/u.test(name),
  // Another script, or too long for a Chinese name.
  (name) => /\p{Script=Latin}/u.test(name),
  (name) => !/\p{Script=Latin}/u.test(name),
  (name) => /^\p{Script=Han}{5}/u.test(name),
]

const countWords = (name: string): number => name.split(' ').length

const { compare } = new Intl.Collator('en', { sensitivity: 'base' })
const SORT_KEYS = [(name: string) => name, (name: string) => name.slice(name.lastIndexOf(' ') + 1)]

/** Whether the names are in order, by their first or last word, but only without the one above them. */
function breaksOrder(name: string, names: readonly string[]): boolean {
  const isSorted = (list: readonly string[]): boolean =>
    SORT_KEYS.some((toKey) =>
      list.map(toKey).every((key, index, keys) => compare(keys[index - 1] ?? '', key) <= 0),
    )
  return new Set(names).size >= LEAST_SORTED && isSorted(names) && !isSorted([name, ...names])
}

const isWordedOddly = (name: string, names: readonly string[]): boolean =>
  names.length > 1 &&
  (TITLE_TRAITS.some((has) => has(name) && !names.some(has)) ||
    names.every((other) => countWords(name) > countWords(other) + 1) ||
    breaksOrder(name, names))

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
  const lastApart = body[countSetApart(body) - 1]?.line ?? 0
  function isTitle({ line, name }: Pupil, index: number): boolean {
    if (line <= lastApart || hasTitleWord(name) || labels.some((label) => repeatsLabel(name, label)))
      return true
    const [row, below] = [rows[index], rows.slice(index + 1, ROWS_COMPARED)]
    if (!row) return false
    if (index === 0 && isTable && mayBeHeadings(row, below)) return true
    if (row === body[0] && countFilled(row) === 1 && followsTitle(body[1])) return true
    const names = pupils.slice(index + 1, ROWS_COMPARED).map((pupil) => pupil.name)
    return findOddLayouts(row, below).length > 0 || isWordedOddly(name, names)
  }
  const top = pupils.slice(0, MAX_TITLE_LINES)
  // A title may have several lines, but a pupil is never above one.
  const count = top.findIndex((pupil, index) => !isTitle(pupil, index))
  return top.slice(0, count < 0 ? undefined : count).findLast((pupil) => pupil !== pupils.at(-1))
}

/** The rows further down that are set out as the list's first line is, and so may be the titles of other groups. */
export function findLaterTitles(top: Row | undefined, { rows }: ReadList): Row[] {
  if (!top || countFilled(top) > 1 || hasNameHeading(top)) return []
  const below = rows.filter((row) => row !== top)
  const layouts = findOddLayouts(top, below)
  return layouts.length === 0 ? [] : below.filter((row) => layouts.every((has) => has(row)))
}
