import { CLASS_LIMIT, type Column, type Corrections } from '#machines/choices/reading.ts'
import type { Layout } from '../formats/layout.ts'
import { countFilled, widthOf, type Row } from '../rows.ts'
import { cleanName, EMAIL, hasAddress } from './entry.ts'
import {
  isAttribute,
  isClassTitle,
  isGroupTitle,
  isPupilRole,
  isStaffRole,
  isTotal,
  readHeading,
  type Heading,
} from './words.ts'

const MAX_TITLE_ROWS = 20

/** What a column holds is told from this many of its cells, since a whole school's file may be long and wide. */
const CELLS_JUDGED = 40

/** Namesakes leave more than this share of a list's names different. */
const TEAM_SHARE = 0.75

const USUAL_CLASS = { least: 10, most: 60 }

/** The ways in which headings can give a name, best first. */
const NAME_LAYOUTS: Partial<Record<Heading, Column>>[] = [
  { first: 'first', last: 'last' },
  { bare: 'first', last: 'last' },
  { whole: 'name' },
  { first: 'first', bare: 'last' },
  { bare: 'name' },
  { person: 'name' },
  { user: 'name' },
  { first: 'name' },
  { last: 'name' },
]

export const NAME_PARTS: readonly Column[] = ['name', 'first', 'last']

export const cellsIn = (rows: readonly Row[], column: number): string[] =>
  column < 0 ? [] : rows.map(({ cells }) => cells[column] ?? '').filter(Boolean)

/** The cells that are judged are spread over the whole column. */
export function isMostly<Cell>(cells: readonly Cell[], test: (cell: Cell) => boolean): boolean {
  const step = Math.ceil(cells.length / CELLS_JUDGED)
  const judged = cells.filter((_, index) => index % step === 0)
  return judged.filter(test).length > judged.length / 2
}

export function isNameLike(cell: string): boolean {
  const name = cleanName(cell)
  return /\p{L}/u.test(name) && !/[\d@＠/]/.test(name) && !isAttribute(name)
}

export const holdsNames = (cells: string[] = []): boolean => isMostly(cells, isNameLike)

export const areDistinct = (cells: string[]): boolean => new Set(cells).size === cells.length

/** Whether a column gives each row a login of its own, such as "alee7". */
export const holdsLogins = (cells: string[]): boolean =>
  isMostly(
    cells,
    (cell) => /^\p{L}{2}[\p{L}\d._-]*$/u.test(cell) && /\p{Ll}/u.test(cell) && /\d/.test(cell),
  ) && areDistinct(cells)

/** Whether the cells hold whole names, and not just a part of each. */
export const areWhole = (cells: string[] = []): boolean =>
  isMostly(cells, (cell) => /[ \p{Script=Han}]/u.test(cleanName(cell)))

/** Whether a few values fill a column, as houses do and names do not. */
export const repeats = (cells: string[]): boolean =>
  cells.length > 2 && new Set(cells).size <= cells.length / 2

/** The columns that a row would give as a header, for each way of making a name that it allows. */
function readHeadings({ cells }: Row, body: readonly Row[] = []): Column[][] {
  const headings = cells.map(readHeading)
  // Beside a "Student" column of names, a bare "Name" may be anybody's. Beside one of numbers, it is the pupil's.
  const person = headings.indexOf('person')
  const isPersonNamed = headings.includes('bare') && holdsNames(cellsIn(body, person))
  const fitting = NAME_LAYOUTS.filter(
    (layout) =>
      !(isPersonNamed && layout.bare === 'name') &&
      Object.keys(layout).every((each) => headings.includes(each as Heading)),
  )
  return fitting.map((layout) =>
    headings.map((heading, index) => {
      if (!heading || headings.indexOf(heading) < index) return 'ignored'
      if (heading === 'secondLast') return layout.last === 'last' ? 'last' : 'ignored'
      if (heading === 'course') return headings.includes('class') ? 'ignored' : 'class'
      return heading === 'class' || heading === 'role' ? heading : (layout[heading] ?? 'ignored')
    }),
  )
}

export const hasNameHeading = (row: Row): boolean => readHeadings(row).length > 0

function canBeHeader(row: Row, index: number, rows: readonly Row[]): boolean {
  if (!hasNameHeading(row) || hasAddress(row)) return false
  // "Student" in a column of roles is a pupil's role.
  const others = rows.filter(({ cells }) => cells.some((cell, at) => cell !== row.cells[at]))
  const isRoleAt = (cell: string, column: number): boolean =>
    countFilled(row) > 1 &&
    isPupilRole(cell) &&
    isMostly(cellsIn(others, column), (other) => isPupilRole(other) || isStaffRole(other))
  if (row.cells.some(isRoleAt)) return false
  // Child and Last are surnames too, so such a word heads a column only where a table starts.
  const startsTable = countFilled(row) > countFilled(rows[index - 1])
  return startsTable || row.cells.some((cell) => /name|(pupil|student|learner)s/i.test(cell))
}

/** Finds the widest header near the top, because a title such as "Pupils" also looks like a header. */
export function findNameHeader(rows: readonly Row[]): Row | undefined {
  const headers = rows.slice(0, MAX_TITLE_ROWS).filter(canBeHeader)
  return headers.toSorted((a, b) => countFilled(b) - countFilled(a))[0]
}

/** Headings that mean nothing to us still stand out, as words above a column of numbers or addresses. */
function findUnknownHeader(rows: readonly Row[]): Row | undefined {
  const isData = (cell: string): boolean => /[\d@]/.test(cell)
  const isValue = (cell: string): boolean => cell.includes('@') || (isData(cell) && !/\p{L}/u.test(cell))
  return rows.slice(0, MAX_TITLE_ROWS).find((top, index) => {
    // Titles may stand above the header, but they are narrower.
    const isWidest = rows.slice(0, index).every((title) => countFilled(title) < countFilled(top))
    if (countFilled(top) < 2 || !isWidest || top.cells.some(isValue)) return false
    const below = rows.slice(index + 1).filter(({ cells }) => !isTotal(cells.find(Boolean) ?? ''))
    const standsOut = (cell: string, column: number): boolean =>
      cell !== '' && below.every(({ cells }) => (isData(cell) ? isValue : isData)(cells[column] ?? ''))
    return below.length > 1 && top.cells.some(standsOut)
  })
}

/** Finds a row such as "7A, 7B" or "Boys, Girls", which has a list of pupils below each cell. */
function findGroupHeader(rows: readonly Row[]): Row | undefined {
  const top = rows.slice(0, MAX_TITLE_ROWS).find((row) => countFilled(row) > 1)
  return top && headsGroups(top, rows.slice(rows.indexOf(top) + 1)) ? top : undefined
}

const headsGroups = (top: Row, body: readonly Row[]): boolean =>
  countFilled(top) > 1 &&
  top.cells.every((cell, at) => cell === '' || (isGroupTitle(cell) && holdsNames(cellsIn(body, at))))

function readGroups({ cells }: Row): Column[] {
  const first = cells.findIndex(Boolean)
  return cells.map((cell, at) => (at === first ? 'name' : cell ? 'otherPupil' : 'ignored'))
}

/**
 * Adds the columns that carry on from the one of names: the same list continued under the same headings, as in
 * "No, Name, No, Name", or the rest of each name under a merged heading.
 */
function addContinuations(columns: Column[], { cells }: Row, body: readonly Row[]): Column[] {
  const at = columns.indexOf('name')
  if (at < 0) return columns
  const headings = cells.filter(Boolean)
  const period = new Set(headings).size
  const isRepeated =
    headings.length % period === 0 && headings.every((each, index) => each === headings[index % period])
  // A class or a role would be that of the first list only.
  if (
    headings.length > period &&
    isRepeated &&
    columns.every((each) => each === 'name' || each === 'ignored')
  )
    return columns.map((column, index) => (index > at && cells[index] === cells[at] ? 'otherPupil' : column))
  const isMerged = !cells[at + 1] && !areWhole(cellsIn(body, at)) && holdsNames(cellsIn(body, at + 1))
  return isMerged ? columns.toSpliced(at + 1, 1, 'name') : columns
}

/** Whether a column sorts every row into groups of about the size of a class. */
function makesClasses(cells: string[], rows: number): boolean {
  const size = cells.length / new Set(cells).size
  return cells.length > 0.9 * rows && size >= USUAL_CLASS.least && size <= USUAL_CLASS.most
}

/** Marks the columns that hold classes or roles, if no heading has named them. */
function addClassAndRole(columns: Column[], rows: readonly Row[], hasHeader: boolean): Column[] {
  const marked = Array.from(
    { length: Math.max(columns.length, widthOf(rows)) },
    (_, at) => columns[at] ?? 'ignored',
  )
  function mark(meaning: Column, test: (cells: string[]) => boolean): void {
    if (marked.includes(meaning)) return
    const index = marked.findIndex((column, at) => column === 'ignored' && test(cellsIn(rows, at)))
    if (index >= 0) marked[index] = meaning
  }
  mark('role', (cells) => {
    // A column of roles has few different values.
    const values = [...new Set(cells)].slice(0, CELLS_JUDGED)
    return values.some(isPupilRole) || (cells.length < rows.length / 2 && values.some(isStaffRole))
  })
  // A list that is too long for one class is of use only if it can be divided, whatever its headings are.
  const isSchool = rows.length > CLASS_LIMIT
  if (!hasHeader || isSchool) mark('class', (cells) => isMostly(cells, isClassTitle))
  if (isSchool && !rows.some((row) => countFilled(row) === 1 && isClassTitle(row.cells.join(''))))
    mark('class', (cells) => makesClasses(cells, rows.length))
  return marked
}

/**
 * Takes the first column of names, and the next too if the first holds only a part of each. In a typed list, what
 * follows a comma belongs to the name, as in "De Souza, Mary Jane".
 */
function guessFromCells(rows: readonly Row[], isTyped: boolean): Column[] {
  const columns = Array.from({ length: widthOf(rows) }, (_, column) => cellsIn(rows, column))
  // Beside a column that has a login or a whole name for each row, a few repeats give a column of teams away.
  const namesEachRow = (cells: string[]): boolean =>
    cells.length > rows.length / 2 &&
    (holdsLogins(cells) || (areDistinct(cells) && areWhole(cells) && holdsNames(cells)))
  const isTeam = (cells: string[]): boolean =>
    new Set(cells).size <= cells.length * TEAM_SHARE && columns.some(namesEachRow)
  const first =
    [
      columns.findIndex((cells) => holdsNames(cells) && !repeats(cells) && !isTeam(cells)),
      columns.findIndex(holdsLogins),
      columns.findIndex(holdsNames),
      columns.findIndex((cells) => cells.some((cell) => /\p{L}/u.test(cell))),
      0,
    ].find((index) => index >= 0) ?? 0
  const next = columns[first + 1] ?? []
  const joinsNext =
    holdsNames(columns[first]) && holdsNames(next) && !repeats(next) && (isTyped || !areWhole(columns[first]))
  return columns.map((_, index) =>
    index === first || (joinsNext && index === first + 1) ? 'name' : 'ignored',
  )
}

/** The layout of a class list: what the teacher has said, and a guess for the rest. */
export function findNameLayout(rows: readonly Row[], corrections: Corrections, isTyped: boolean): Layout {
  const header =
    corrections.header ??
    (findNameHeader(rows) ?? findGroupHeader(rows) ?? findUnknownHeader(rows))?.line ??
    0
  if (corrections.columns) return { header, columns: corrections.columns }
  const top = rows.find(({ line }) => line === header)
  const body = rows.filter(({ line }) => line > header)
  if (top && headsGroups(top, body)) return { header, columns: readGroups(top) }
  // One heading above rows of several cells is only a title.
  const isTitle = countFilled(top) === 1 && top?.cells[0] !== '' && widthOf(body) > 1
  const choices = top && !isTitle ? readHeadings(top, body) : []
  const isUsable = (columns: Column[]): boolean =>
    columns.every(
      (column, at) => !NAME_PARTS.includes(column) || cellsIn(body, at).some((cell) => !EMAIL.test(cell)),
    )
  const headed = choices.find(isUsable) ?? choices[0]
  const named = top && headed ? addContinuations(headed, top, body) : guessFromCells(body, isTyped)
  const columns = addClassAndRole(named, body, headed !== undefined)
  const isTable = body.filter((row) => countFilled(row) > 1).length > body.length / 2
  return { header, columns, isGuessed: !headed && isTable && !isTyped }
}
