import { attribute, tokenize } from '../markup.ts'

/** What a cell's number format makes of its value. */
export interface NumberFormat {
  kind: 'number' | 'percent' | 'date' | 'time' | 'dateTime'
  currency?: string
  decimals?: number
}

const BUILT_IN = new Map([
  ...[9, 10].map((id) => [id, '0%'] as const),
  ...[14, 15, 16, 17].map((id) => [id, 'd'] as const),
  ...[18, 19, 20, 21, 45, 46, 47].map((id) => [id, 'h'] as const),
  [22, 'd h'],
])

const DAY_MS = 86_400_000
const [readFormatId, readFormatCode] = [attribute('numFmtId'), attribute('formatCode')]

function parseNumberFormat(format: string): NumberFormat {
  const [positive = ''] = format.slice(0, 255).split(';')
  const code = positive.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '')
  const [hasDate, hasTime] = [/[dy]|mmm/i.test(code), /[hs]/i.test(code)]
  if (hasDate) return { kind: hasTime ? 'dateTime' : 'date' }
  if (hasTime) return { kind: 'time' }
  if (code.includes('%')) return { kind: 'percent' }
  const currency = /\p{Sc}/u.exec(positive.replaceAll('[$', '['))?.[0]
  return { kind: 'number', currency, decimals: /\.(0{1,9})/.exec(code)?.[1]?.length }
}

/** Reads the number format of each cell style, in the order of the styles' numbers. */
export function readNumberFormats(styles: string): NumberFormat[] {
  const formats = new Map([...BUILT_IN].map(([id, format]) => [id, parseNumberFormat(format)]))
  const plain = parseNumberFormat('')
  const numberFormats: NumberFormat[] = []
  let inCellStyles = false
  for (const token of tokenize(styles)) {
    if (token.type === 'text') continue
    if (token.name === 'cellXfs') inCellStyles = token.type === 'open'
    if (token.type === 'close') continue
    if (token.name === 'numFmt' && formats.size < 1000)
      formats.set(
        Number(readFormatId(token.attributes)),
        parseNumberFormat(readFormatCode(token.attributes) ?? ''),
      )
    if (token.name === 'xf' && inCellStyles && numberFormats.length < 65_536)
      numberFormats.push(formats.get(Number(readFormatId(token.attributes))) ?? plain)
  }
  return numberFormats
}

/** Spreadsheets show 15 digits, which hides the error in sums such as 0.1 + 0.2. */
const rounded = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(15)))

/** A stored number as the teacher meant it: 50% is stored as 0.5, and a date as days since `epoch`. */
export function formatNumber(stored: string, numberFormat: NumberFormat | undefined, epoch: number): string {
  const value = Number(stored)
  if (stored.trim() === '' || !Number.isFinite(value)) return stored
  const { kind = 'number', currency = '', decimals = 0 } = numberFormat ?? {}
  if (kind === 'percent') return `${rounded(value * 100)}%`
  if (currency && value >= 0) return currency + value.toFixed(decimals)
  if (kind === 'number' || value < 0 || value > 2_900_000) return String(rounded(value))
  const moment = new Date(epoch + Math.round((value * DAY_MS) / 1000) * 1000).toISOString()
  const [date, time] = [moment.slice(0, 10), moment.slice(11, 19).replace(/:00$/, '')]
  return { date, time, dateTime: `${date} ${time}` }[kind]
}
