import { format, getFormatFromId, isDateFormat, isValidFormat } from 'numfmt'
import { findEastAsianFormat, isEastAsian } from './east-asian.ts'
import { walkXml } from './xml.ts'

/** Shows the number or date that a cell stores as the spreadsheet shows it. */
export type NumberStyle = (value: number | Date) => string

/** Excel shows these two built-in formats in the order of the reader's region, which the file does not give. */
const REGIONAL_FORMATS = [
  [14, 'yyyy-mm-dd'],
  [22, 'yyyy-mm-dd hh:mm'],
] as const

/** Excel's own limits. */
const MAX_FORMAT_LENGTH = 255
const MAX_STYLES = 65_536
const MAX_FORMATS = 1000

const DAYS_FROM_1900_TO_1904 = 1462

/** A long whole number keeps its digits, which a spreadsheet hides behind an exponent. */
export const generalStyle: NumberStyle = (value) => {
  if (value instanceof Date)
    return value
      .toISOString()
      .replace(/T00:00:00.000Z|(:00)?\.000Z/, '')
      .replace('T', ' ')
  return Number.isSafeInteger(value) ? String(value) : format('General', value)
}

function toStyle(pattern: string | undefined, hasMacDates: boolean): NumberStyle {
  if (!pattern || /^(general|@)$/i.test(pattern) || !isValidFormat(pattern)) return generalStyle
  const isDate = isDateFormat(pattern) && /[dy]/i.test(pattern)
  const shift = hasMacDates && isDate ? DAYS_FROM_1900_TO_1904 : 0
  return (value) =>
    format(pattern, value instanceof Date ? value : value + shift, {
      throws: false,
      ignoreTimezone: true,
    }).replace(/\s+/g, ' ')
}

/** Reads the number format of each cell style, in the order of the styles' numbers. */
export function readNumberStyles(xml: string, hasMacDates: boolean): NumberStyle[] {
  const patterns = new Map<number, string | undefined>(REGIONAL_FORMATS)
  const styles: NumberStyle[] = []
  let section = ''
  let charset: string | undefined
  walkXml(xml, {
    open(name, { numFmtId, formatCode, val }) {
      const id = Number(numFmtId ?? 0)
      if (/^(numFmts|cellXfs|cellStyleXfs|dxfs)$/.test(name)) section = name
      else if (name === 'charset' && isEastAsian(val)) charset ??= val
      else if (name === 'numFmt' && section !== 'dxfs' && patterns.size < MAX_FORMATS)
        patterns.set(id, formatCode?.slice(0, MAX_FORMAT_LENGTH))
      else if (name === 'xf' && section === 'cellXfs' && styles.length < MAX_STYLES)
        styles.push(
          toStyle(patterns.get(id) ?? findEastAsianFormat(id, charset) ?? getFormatFromId(id), hasMacDates),
        )
    },
  })
  return styles
}
