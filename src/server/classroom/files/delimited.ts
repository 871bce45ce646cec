import { SEPARATORS, type Separator } from '#machines/choices/reading.ts'
import { checkRowCount, MAX_COLUMNS, type Row } from './rows.ts'

// This does not use papaparse, where one stray quotation mark, as in `"Hi" he says`, swallows every later row.

type Delimiter = (typeof SEPARATORS)[Separator]

interface Cell {
  value: string
  /** Where its delimiter or newline is. */
  end: number
}

function skipSpaces(text: string, from: number): number {
  let at = from
  // Files that were concatenated have a byte-order mark where each one began.
  while (text[at] === ' ' || text[at] === '\ufeff') at++
  return at
}

const endsCell = (text: string, at: number, delimiter: Delimiter): boolean =>
  at >= text.length || text[at] === delimiter || text[at] === '\n'

function quotedCell(text: string, start: number, delimiter: Delimiter): Cell | undefined {
  const open = skipSpaces(text, start)
  if (text[open] !== '"') return undefined
  let close = text.indexOf('"', open + 1)
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2)
  if (close < 0) return undefined
  const end = skipSpaces(text, close + 1)
  if (!endsCell(text, end, delimiter)) return undefined
  return { value: text.slice(open + 1, close).replaceAll('""', '"'), end }
}

function plainCell(text: string, start: number, delimiter: Delimiter): Cell {
  let end = start
  while (!endsCell(text, end, delimiter)) end++
  return { value: text.slice(start, end), end }
}

/**
 * Reads CSV and similar text, a row at a time. A quotation mark that does not enclose a whole cell is taken
 * as typed, where a strict parser would let it swallow the rows that follow.
 */
export function* delimitedRows(whole: string, separator: Separator, columns = MAX_COLUMNS): Generator<Row> {
  // Excel may put a line such as "sep=;" first.
  const text = whole.replace(/^"?sep=."?(?=\n)/i, '')
  const delimiter = SEPARATORS[separator]
  let [at, line, count] = [0, 1, 0]
  for (; at < text.length; line++) {
    const row: Row = { line, cells: [] }
    if (text.startsWith('  ', at)) row.look = 'indented'
    let followsText = false
    do {
      const quoted = quotedCell(text, at, delimiter)
      const { value, end } = quoted ?? plainCell(text, at, delimiter)
      if (row.cells.length < columns) {
        const cell = value.trim()
        const isText = !quoted && cell !== ''
        if (followsText && isText && delimiter === ',' && value.startsWith(' '))
          (row.afterComma ??= []).push(row.cells.length)
        // No comma that is a part of the text follows a question mark.
        followsText = isText && !cell.endsWith('?')
        row.cells.push(cell)
      }
      for (; at < end; at++) if (text[at] === '\n') line++
    } while (text[at++] === delimiter)
    if (!row.cells.some(Boolean)) continue
    checkRowCount(++count)
    yield row
  }
}
