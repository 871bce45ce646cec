import { quote } from '../notation.ts'
import { RecordError } from './errors.ts'

// SGF's syntax, without its meaning. @sabaki/sgf does this too, but it imports Node's `fs` and two large libraries of
// encodings, and builds every variation where only the main line is wanted.

export interface Property {
  name: string
  value: string
}

/** A game's opening bracket, or the first move of a fragment that has none. */
const START = /\(\s*(?:;[\s;]*[A-Za-z]+\s*|[A-Z]{2})\[|\b[BW]\[[a-z]{2}\]/
const TOKEN = /\s*(?:([();])|([A-Za-z]+)(?=\s*\[)|\[([^\\\]]*(?:\\[^][^\\\]]*)*)\])/y

/** A backslash protects the next character, and removes a line break. */
const unescape = (value: string): string => value.replace(/\\(?:\r\n|\n\r|[\r\n]|([^]))/g, '$1')

export const writeProperty = ({ name, value }: Property): string =>
  `${name}[${value.replace(/[\\\]]/g, '\\$&')}]`

/** Early versions allowed small letters in a name, such as `PlayerBlack` for `PB`. */
const shorten = (name: string): string => name.replace(/[a-z]/g, '') || name.toUpperCase()

/**
 * The properties on the main line of the first game, once for each of their values, or undefined if the text is not
 * SGF. The main line takes the first variation at every fork, so it is all that comes before the first closing bracket.
 */
export function readMainLine(text: string): Property[] | undefined {
  const start = text.search(START)
  if (start < 0) return undefined
  const properties: Property[] = []
  let name = ''
  let position = start
  for (;;) {
    TOKEN.lastIndex = position
    const [token, sign, nextName, value] = TOKEN.exec(text) ?? []
    if (token === undefined) break
    if (sign === ')') return properties
    if (nextName) name = shorten(nextName)
    if (value !== undefined) properties.push({ name, value: unescape(value) })
    position += token.length
  }
  const rest = text.slice(position).trim()
  if (rest === '' && text[start] !== '(') return properties
  const isCutOff = /^(\[|[A-Za-z]*$)/.test(rest)
  throw new RecordError(isCutOff ? { code: 'cutOff' } : { code: 'unreadable', text: quote(rest) })
}
