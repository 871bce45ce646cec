import { PROPERTY_BIT, NOUN_BIT } from '#machines/rulebound/engine/lexicon.ts'
import { readPosition, formatRule, startPosition } from '#machines/rulebound/engine/position.ts'
import { breadthFirst, search } from '#machines/rulebound/engine/search.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import { FIRST_WORD } from '#machines/rulebound/rules/things.ts'
import { WORDS } from '#machines/rulebound/rules/words.ts'

const LIMITS = { isTimeUp: () => false, bytes: 400e6 }

function findWord(name) {
  const place = WORDS.findIndex((word) => word.name === name)
  if (place < 0) throw new Error(`There is no word ${name}.`)
  return place
}

/** Searches a level to the end, through the positions that `admits` allows. */
export const exhaust = (board, admits) => search(board, board.things, breadthFirst(admits), LIMITS)

/** Searches for a win that does without one part of a level's idea. See `BuiltInLevel`. */
export function winWithout(level, part) {
  const board = getBoard(level)
  const text = part.slice(1)
  if (part[0] === '!') {
    // The word stays on the map to be pushed about, as one that does nothing. A push that does nothing is a stop.
    const [from, to] = [text, text === 'PUSH' ? 'STOP' : 'BEST'].map((name) => FIRST_WORD + findWord(name))
    const things = board.things.map((thing) =>
      thing >>> 14 === from ? (to << 14) | (thing & 0x3fff) : thing,
    )
    return exhaust({ ...board, things })
  }
  const holdsAtFirst = readPosition(board, startPosition(board)).rules.map(formatRule).includes(text)
  if (holdsAtFirst !== (part[0] === '-'))
    throw new Error(`"${part}" does not fit the level's first position.`)
  const [subject, , complement] = text.split(' ').map(findWord)
  const holds = ({ properties, becomes }) =>
    Boolean(
      (properties[subject] & PROPERTY_BIT[FIRST_WORD + complement]) |
      (becomes[subject] & NOUN_BIT[FIRST_WORD + complement]),
    )
  return exhaust(board, (world) => holds(world) === holdsAtFirst)
}
