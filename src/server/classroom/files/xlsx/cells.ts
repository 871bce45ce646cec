import { checkRowCount, MAX_COLUMNS, type Row } from '../rows.ts'
import { damaged, tooLarge, UNPACKED_LIMIT_BYTES } from './archive.ts'
import { generalStyle, type NumberStyle } from './styles.ts'
import { walkXml, type Attributes } from './xml.ts'

// This does not use read-excel-file, which pads a sheet to a full grid and gives up on one bad cell.

/** What the sheets of a workbook share. */
export interface Workbook {
  strings: string[]
  styles: NumberStyle[]
  looks: string[]
  /** Counted across sheets. Each use of a shared string counts, as a small file can repeat a long one. */
  read: { rows: number; cells: number; characters: number }
}

/** Excel's own limit, and far above what any field may have. */
const CELL_LENGTH = 32_767
const MAX_CELLS = 500_000

const PLAIN = '0123456789+-−=()n'
const SHIFTED: Partial<Record<string, { characters: string; sign: string }>> = {
  superscript: { characters: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ', sign: '^' },
  subscript: { characters: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ', sign: '_' },
}

/** Writes raised or lowered text so that it keeps its meaning: 5², H₂O, 2^x, but 1st. */
function shift(text: string, alignment = ''): string {
  const shifted = SHIFTED[alignment]
  if (!shifted || /^\s*(st|nd|rd|th|er|[®™°*])?\s*$/.test(text)) return text
  const word = text.trim()
  if ([...word].every((character) => PLAIN.includes(character)))
    return text.replace(/\S/g, (character) => shifted.characters.charAt(PLAIN.indexOf(character)))
  return text.replace(word, () => shifted.sign + (word.length > 1 ? `(${word})` : word))
}

const unescaped = (text: string): string =>
  text.includes('_')
    ? text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    : text

/** Visits each cell or shared string with what it stores, and the start of each element around them. */
function walkCells(
  xml: string,
  onCell: (value: string, attributes: Attributes) => void,
  onOther?: (name: string, attributes: Attributes) => void,
  isDone?: () => boolean,
): void {
  let cell: Attributes = {}
  let [value, run] = ['', '']
  let alignment: string | undefined
  let [inValue, inPronunciation] = [false, false]
  walkXml(xml, {
    isDone,
    open(name, attributes) {
      if (name === 'v' || name === 't') inValue = true
      else if (name === 'c') cell = attributes
      else if (name === 'vertAlign') alignment = attributes.val
      else if (name === 'rPh') inPronunciation = true
      else onOther?.(name, attributes)
    },
    text(text) {
      if (inValue && !inPronunciation && value.length + run.length < CELL_LENGTH)
        run += text.slice(0, CELL_LENGTH)
    },
    close(name) {
      if (name === 'v' || name === 't') {
        value += shift(run, alignment)
        run = ''
        alignment = undefined
        inValue = false
      } else if (name === 'rPh') inPronunciation = false
      else if (name === 'c' || name === 'si') {
        onCell(unescaped(value), cell)
        value = ''
      }
    },
  })
}

export function readStrings(xml: string): string[] {
  const strings: string[] = []
  walkCells(xml, (value) => {
    if (strings.push(value) > MAX_CELLS) throw tooLarge()
  })
  return strings
}

function cellText(value: string, { t: type = 'n', s: style }: Attributes, book: Workbook): string {
  if (type === 'b') return value === '1' ? 'True' : 'False'
  const show = book.styles[Number(style ?? 0)] ?? generalStyle
  if (type === 'n' && value.trim() !== '' && Number.isFinite(Number(value))) return show(Number(value))
  // A date that is stored as text has no time zone.
  const time = type === 'd' ? Date.parse(value.replace(/(T[\d:.]+)$/, '$1Z')) : NaN
  if (Number.isFinite(time)) return show(new Date(time))
  const text = type === 's' ? book.strings[Number(value)] : value
  if (text === undefined) throw damaged()
  return text
}

/** The index of the column in a reference such as "AB7". */
function columnIndex(reference = ''): number | undefined {
  let number = 0
  for (let at = 0; at < 4 && reference.charAt(at) >= 'A'; at++)
    number = number * 26 + (reference.charCodeAt(at) % 32)
  return number > 0 ? number - 1 : undefined
}

/** Only cells that hold something take room, however far down or across the sheet they are. */
export function readRows(xml: string, book: Workbook, rowsWanted: number): Row[] {
  const { read } = book
  const rows: Row[] = []
  let row: Row = { line: 0, cells: [] }
  let column = -1
  let frozenLines = 0
  const mergedLines = new Set<number>()

  function startRow({ r, hidden }: Attributes): void {
    const line = Number.isSafeInteger(Number(r)) && Number(r) > 0 ? Number(r) : row.line + 1
    row = { line, cells: [], isHidden: hidden === '1' || hidden === 'true' }
    column = -1
  }

  function noteElement(name: string, attributes: Attributes): void {
    if (name === 'row') startRow(attributes)
    else if (name === 'pane' && attributes.state?.startsWith('frozen'))
      frozenLines = Number(attributes.ySplit)
    else if (name === 'mergeCell') mergedLines.add(Number(/\d+/.exec(attributes.ref ?? '')?.[0]))
  }

  function addCell(value: string, attributes: Attributes): void {
    column = columnIndex(attributes.r) ?? column + 1
    if (value === '' || column >= MAX_COLUMNS) return
    const text = cellText(value, attributes, book)
    if (++read.cells > MAX_CELLS || (read.characters += text.length) > UNPACKED_LIMIT_BYTES) throw tooLarge()
    if (text.trim() === '') return
    if (row.cells.length === 0) {
      checkRowCount(++read.rows)
      rows.push(row)
      row.look = book.looks[Number(attributes.s ?? 0)] ?? ''
    }
    while (row.cells.length < column) row.cells.push('')
    row.cells[column] = text.trim()
    if (attributes.t === 'e') row.errors = [...(row.errors ?? []), column]
  }

  walkCells(xml, addCell, noteElement, () => rows.length > rowsWanted)
  for (const each of rows) {
    if (each.line <= frozenLines) each.look += ' frozen'
    if (mergedLines.has(each.line)) each.look += ' merged'
  }
  return rows
}
