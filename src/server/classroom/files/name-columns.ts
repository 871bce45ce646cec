import type { Row } from './rows.ts'
import { wordsOf } from './text.ts'

const MOST_TITLE_ROWS = 20
const OWNER = /^(pupil|student|child|learner)s? (s )?(?=.*name)|^(legal|preferred) /

const SURE = /name|pupil|student|learner/i

const HEADINGS = {
  first: /^(first|given|christian|fore) ?names?( s)?$|^first$/,
  last: /^(last|family|second|sur) ?names?$|^last$/,
  whole: /^(full ?|display |pupil|student)?names?( s)?$|^name of (pupil|student|child)$/,
  person: /^(pupil|student|learner)s?$|^child(ren)?$/,
  user: /^(user ?names?|user|login|nickname)$/,
}

type Kind = keyof typeof HEADINGS

export interface NameHeader {
  row: Row
  /** The ways to make a name, best first. Each is the columns to join. */
  choices: number[][]
}

const WAYS: Kind[][] = [['first', 'last'], ['whole'], ['person'], ['user'], ['first'], ['last']]

function headerOf(row: Row): NameHeader {
  const headings = row.cells.map((cell) => wordsOf(cell).replace(OWNER, ''))
  const find = (kind: Kind): number => headings.findIndex((heading) => HEADINGS[kind].test(heading))
  // Beside "Surname" a plain "Name" is the first name.
  const ways = headings.includes('name') ? WAYS.toSpliced(1, 0, ['whole', 'last']) : WAYS
  return { row, choices: ways.map((way) => way.map(find)).filter((columns) => !columns.includes(-1)) }
}

const filled = (cells: string[] = []): number => cells.filter(Boolean).length

export const widthOf = (header: NameHeader | undefined): number => filled(header?.row.cells)

/** The widest header near the top, since a title may be just "Pupils". */
export function findNameHeader(rows: Row[]): NameHeader | undefined {
  const headers = rows
    .slice(0, MOST_TITLE_ROWS)
    // Child and Last are surnames too, so such a word heads a column only where a table starts.
    .filter(
      ({ cells }, index) =>
        cells.some((cell) => SURE.test(cell)) || filled(cells) > filled(rows[index - 1]?.cells),
    )
    .map(headerOf)
    .filter(({ choices }) => choices.length > 0)
  return headers.toSorted((a, b) => widthOf(b) - widthOf(a))[0]
}

export const isNameHeading = (text: string): boolean =>
  headerOf({ line: 0, cells: [text] }).choices.length > 0
