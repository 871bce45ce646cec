import { attribute, tokensOf } from '../markup.ts'

/** What a cell's number format makes of its value. */
export interface Look {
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
const [formatIdOf, formatCodeOf] = [attribute('numFmtId'), attribute('formatCode')]

function lookOf(format: string): Look {
  const [positive = ''] = format.slice(0, 255).split(';')
  const code = positive.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '')
  const [hasDate, hasTime] = [/[dy]|mmm/i.test(code), /[hs]/i.test(code)]
  if (hasDate) return { kind: hasTime ? 'dateTime' : 'date' }
  if (hasTime) return { kind: 'time' }
  if (code.includes('%')) return { kind: 'percent' }
  const currency = /\p{Sc}/u.exec(positive.replaceAll('[$', '['))?.[0]
  return { kind: 'number', currency, decimals: /\.(0{1,9})/.exec(code)?.[1]?.length }
}

/** The look of each of a workbook's cell styles, by its number. */
export function readLooks(styles: string): Look[] {
  const formats = new Map([...BUILT_IN].map(([id, format]) => [id, lookOf(format)]))
  const plain = lookOf('')
  const looks: Look[] = []
  let inCellStyles = false
  for (const token of tokensOf(styles)) {
    if (token.type === 'text') continue
    if (token.name === 'cellXfs') inCellStyles = token.type === 'open'
    if (token.type === 'close') continue
    if (token.name === 'numFmt' && formats.size < 1000)
      formats.set(Number(formatIdOf(token.attributes)), lookOf(formatCodeOf(token.attributes) ?? ''))
    if (token.name === 'xf' && inCellStyles && looks.length < 65_536)
      looks.push(formats.get(Number(formatIdOf(token.attributes))) ?? plain)
  }
  return looks
}

/** Spreadsheets show 15 digits, which hides the error in sums such as 0.1 + 0.2. */
const rounded = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(15)))

/** A stored number as the teacher meant it: 50% is stored as 0.5, and a date as days since `epoch`. */
export function formatNumber(stored: string, look: Look | undefined, epoch: number): string {
  const value = Number(stored)
  if (stored.trim() === '' || !Number.isFinite(value)) return stored
  const { kind = 'number', currency = '', decimals = 0 } = look ?? {}
  if (kind === 'percent') return `${rounded(value * 100)}%`
  if (currency && value >= 0) return currency + value.toFixed(decimals)
  if (kind === 'number' || value < 0 || value > 2_900_000) return String(rounded(value))
  const moment = new Date(epoch + Math.round((value * DAY_MS) / 1000) * 1000).toISOString()
  const [date, time] = [moment.slice(0, 10), moment.slice(11, 19).replace(/:00$/, '')]
  return { date, time, dateTime: `${date} ${time}` }[kind]
}
