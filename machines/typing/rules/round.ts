import { fold } from '#machines/core/words.ts'
import { elapsedAfter, findTarget, livesLeft, type Sky } from './sky.ts'

/** The falling words, and what the player has typed at them. */
export interface Round extends Sky {
  /** The id of the level that the round is scored under. Like its pace, this is fixed at the start. */
  scoredAs: string
  /** The text in the box. */
  typed: string
  /** How many letters have been typed. */
  strokes: number
  /** How many of those letters led to no word. */
  slips: number
}

export const EMPTY_ROUND: Round = {
  level: 'easy',
  scoredAs: '',
  drops: [],
  popped: [],
  elapsed: 0,
  typed: '',
  strokes: 0,
  slips: 0,
}

/** Lets time pass. If the word being typed lands, the box is emptied. */
export function afterTick(round: Round, ms: number): Round {
  const later = { ...round, elapsed: elapsedAfter(round, ms) }
  const hasLanded = livesLeft(later) < livesLeft(round)
  const lostTarget = hasLanded && findTarget(round, round.typed) && !findTarget(later, round.typed)
  return lostTarget ? { ...later, typed: '' } : later
}

/** Takes the box's whole new text, since a phone or an input method may change any part of it at once. */
export function afterTyping(round: Round, text: string): Round {
  const typed = text.trim()
  const [before, now] = [[...fold(round.typed)], [...fold(typed)]]
  let { strokes, slips } = round
  for (let end = before.length + 1; end <= now.length; end++) {
    strokes++
    if (!findTarget(round, now.slice(0, end).join(''))) slips++
  }
  const target = findTarget(round, typed)
  if (target && fold(target.word) === fold(typed))
    return { ...round, typed: '', strokes, slips, popped: [...round.popped, target.index] }
  // A space clears text that matches no word.
  return { ...round, typed: !target && /\s$/.test(text) ? '' : typed, strokes, slips }
}

export interface Tally {
  score: number
  wordsPerMinute: number
  /** The percentage of typed letters that led towards a word. */
  accuracy: number
}

const POINTS_PER_LETTER = 10
/** Typing speed is conventionally measured in words of five letters. */
const LETTERS_PER_WORD = 5

export function tallyTyping({ drops, popped, elapsed, strokes, slips }: Round): Tally {
  const letters = popped.reduce((sum, index) => sum + [...(drops[index]?.word ?? '')].length, 0)
  return {
    score: POINTS_PER_LETTER * letters,
    wordsPerMinute: elapsed === 0 ? 0 : Math.round(letters / LETTERS_PER_WORD / (elapsed / 60_000)),
    accuracy: strokes === 0 ? 0 : Math.round((100 * (strokes - slips)) / strokes),
  }
}
