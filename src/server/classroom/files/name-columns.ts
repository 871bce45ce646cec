import type { Row } from './rows.ts'
import { normalizeHeading } from './text.ts'

const MAX_TITLE_ROWS = 20
const HEADING_PREFIX = /^(pupil|student|child|learner)s? (s )?(?=.*name)|^(legal|preferred) /

const CERTAIN_HEADING = /name|pupil|student|learner/i

const HEADINGS = {
  first: /^(first|given|christian|fore) ?names?( s)?$|^first$/,
  last: /^(last|family|second|sur) ?names?$|^last$/,
  whole: /^(full ?|display |pupil|student)?names?( s)?$|^name of (pupil|student|child)$/,
  person: /^(pupil|student|learner)s?$|^child(ren)?$/,
  user: /^(user ?names?|user|login|nickname)$/,
}

type HeadingKind = keyof typeof HEADINGS

export interface NameHeader {
  row: Row
  /** The ways to make a name, best first. Each lists the columns to join. */
  choices: number[][]
}

const NAME_LAYOUTS: HeadingKind[][] = [
  ['first', 'last'],
  ['whole'],
  ['person'],
  ['user'],
  ['first'],
  ['last'],
]

function parseNameHeader(row: Row): NameHeader {
  const headings = row.cells.map((cell) => normalizeHeading(cell).replace(HEADING_PREFIX, ''))
  const find = (kind: HeadingKind): number => headings.findIndex((heading) => HEADINGS[kind].test(heading))
  // Beside "Surname" a plain "Name" is the first name.
  const layouts = headings.includes('name') ? NAME_LAYOUTS.toSpliced(1, 0, ['whole', 'last']) : NAME_LAYOUTS
  return {
    row,
    choices: layouts.map((layout) => layout.map(find)).filter((columns) => !columns.includes(-1)),
  }
}

const filled = (cells: string[] = []): number => cells.filter(Boolean).length

export const headerWidth = (header: NameHeader | undefined): number => filled(header?.row.cells)

/** Finds the widest header near the top, because a title such as "Pupils" also looks like a header. */
export function findNameHeader(rows: Row[]): NameHeader | undefined {
  const headers = rows
    .slice(0, MAX_TITLE_ROWS)
    // Child and Last are surnames too, so such a word heads a column only where a table starts.
    .filter(
      ({ cells }, index) =>
        cells.some((cell) => CERTAIN_HEADING.test(cell)) || filled(cells) > filled(rows[index - 1]?.cells),
    )
    .map(parseNameHeader)
    .filter(({ choices }) => choices.length > 0)
  return headers.toSorted((a, b) => headerWidth(b) - headerWidth(a))[0]
}

export const isNameHeading = (text: string): boolean =>
  parseNameHeader({ line: 0, cells: [text] }).choices.length > 0
