import { attribute, tokenize } from '../markup.ts'
import { checkRowCount, MAX_COLUMNS, type Row } from '../rows.ts'
import { damaged, tooLarge, UNPACKED_LIMIT_BYTES } from './archive.ts'
import { formatNumber, type NumberFormat } from './numbers.ts'

// This does not use read-excel-file, which pads a sheet to a full grid and gives up on one bad cell.

/** What the sheets of a workbook share. */
export interface Workbook {
  strings: string[]
  numberFormats: NumberFormat[]
  epoch: number
  /** Counted across sheets. Each use of a shared string counts, as a small file can repeat a long one. */
  read: { rows: number; cells: number; characters: number }
}

type Item = { row: string } | { attributes: string; value: string }

/** Excel's own limit, and far above what any field may have. */
const CELL_LENGTH = 32_767
const MAX_CELLS = 500_000
const [readReference, readType, readStyle] = [attribute('r'), attribute('t'), attribute('s')]

const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))

/** The start of each row, and each cell or shared string. */
function* sheetItems(xml: string): Generator<Item> {
  let [attributes, value] = ['', '']
  let [inValue, inPronunciation] = [false, false]
  for (const token of tokenize(xml)) {
    if (token.type === 'text') {
      if (inValue && !inPronunciation) value += token.text.slice(0, CELL_LENGTH - value.length)
    } else if (token.name === 'v' || token.name === 't') inValue = token.type === 'open'
    else if (token.name === 'rPh') inPronunciation = token.type === 'open'
    else if (token.name === 'row' && token.type === 'open') yield { row: token.attributes }
    else if (token.name === 'c' || token.name === 'si') {
      if (token.type === 'open') attributes = token.attributes
      else yield { attributes, value: value && unescaped(value) }
      value = ''
    }
  }
}

export function readStrings(xml: string): string[] {
  const strings: string[] = []
  for (const item of sheetItems(xml))
    if ('value' in item && strings.push(item.value) > MAX_CELLS) throw tooLarge()
  return strings
}

function cellText(attributes: string, value: string, book: Workbook): string {
  const type = readType(attributes) ?? 'n'
  if (type === 'b') return value === '1' ? 'True' : 'False'
  if (type === 'n')
    return formatNumber(value, book.numberFormats[Number(readStyle(attributes) ?? 0)], book.epoch)
  const text = type === 's' ? book.strings[Number(value)] : value
  if (text === undefined) throw damaged()
  return text
}

function columnIndex(attributes: string): number | undefined {
  const letters = /^[A-Z]{1,4}/.exec(readReference(attributes) ?? '')?.[0]
  return letters
    ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined
}

/** Only cells that hold something take room, however far down or across the sheet they are. */
export function* sheetRows(xml: string, book: Workbook): Generator<Row> {
  const { read } = book
  let row: Row = { line: 0, cells: [] }
  let column = -1
  for (const item of sheetItems(xml)) {
    if ('row' in item) {
      if (row.cells.length > 0) yield row
      const line = Number(readReference(item.row))
      row = { line: Number.isSafeInteger(line) && line > 0 ? line : row.line + 1, cells: [] }
      column = -1
      continue
    }
    column = columnIndex(item.attributes) ?? column + 1
    if (item.value === '' || column >= MAX_COLUMNS) continue
    const text = cellText(item.attributes, item.value, book)
    if (++read.cells > MAX_CELLS || (read.characters += text.length) > UNPACKED_LIMIT_BYTES) throw tooLarge()
    if (text.trim() === '') continue
    if (row.cells.length === 0) checkRowCount(++read.rows)
    while (row.cells.length < column) row.cells.push('')
    row.cells[column] = text.trim()
  }
  if (row.cells.length > 0) yield row
}
