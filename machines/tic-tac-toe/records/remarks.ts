import { quote } from '../notation.ts'
import { otherMark, type Mark } from '../players.ts'
import { RecordError } from './errors.ts'

// What people and programs write among the moves of a list: comments, variations, times and the result.

const COMMENT = /\{[^{}]*\}/g
const VARIATION = /\(\s*\d+\.[^()]*\)/g
const BRACKETED_SQUARES = /\([^()]*\b[a-z]\d[^()]*\)/gi
const TIME = /\(\s*(?:\d+(?::\d\d)+|[\d.]+ ?m?s)\s*\)/g
/** The word in `Move 1: h8`. */
const MOVE_LABEL = /\bmove(?= ?\d+[.:)])/gi
const RESULT =
  /(?:\b(?:(?:black|white) )?(?:wins|won|resigns|resigned|resign|draw)(?: (?:by|on) [a-z]+)?|\b[BW]\+\w*|[黑白]胜|(?<![^\s(])(?:1 ?[-–:] ?0|0 ?[-–:] ?1|1[/⁄]2-1[/⁄]2|0\.5-0\.5))\W{0,3}$/i

/** Takes out what is surely no move. Squares that only some brackets hold may be moves or not, so they are refused. */
export function removeRemarks(list: string): string {
  const plain = list.replace(TIME, ' ').replace(MOVE_LABEL, ' ')
  if (!/^1\./m.test(plain)) return plain
  const mainLine = plain.replace(COMMENT, ' ').replace(VARIATION, ' ')
  const moves = mainLine.slice(mainLine.search(/^1\./m))
  const bracketed = moves.match(BRACKETED_SQUARES)?.[0]
  if (bracketed && /[a-z]\d/i.test(moves.replace(BRACKETED_SQUARES, ' ')))
    throw new RecordError({ code: 'unreadable', text: quote(bracketed) })
  return mainLine
}

export const removeResult = (line: string): string => line.replace(RESULT, '')

/** The mark that resigned, if the line ends with a result that says so. */
export function findResigned(line: string): Mark | undefined {
  const result = RESULT.exec(line)?.[0] ?? ''
  if (!/resign|\+R/i.test(result) || !/^(b|white|w\+)/i.test(result)) return undefined
  const named = /^b/i.test(result) ? 'X' : 'O'
  return /wins|won|\+/i.test(result) ? otherMark(named) : named
}
