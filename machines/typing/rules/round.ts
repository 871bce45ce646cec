import { fold } from '#machines/core/words.ts'
import {
  beginsLongerWord,
  elapsedAfter,
  findTarget,
  findWhole,
  livesLeft,
  ROUND_MS,
  type FallingWord,
  type Sky,
} from './sky.ts'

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

/** Older stray letters are dropped, so that the box never fills up. */
const MOST_STRAY_LETTERS = 20

const destroy = (round: Round, { index }: FallingWord): Round => ({
  ...round,
  typed: '',
  popped: [...round.popped, index],
})

/** Destroys the word that the box spells, unless the player may be on the way to a longer one. */
function destroyIfCertain(round: Round): Round {
  const word = findWhole(round, round.typed)
  return word && !beginsLongerWord(round, round.typed) ? destroy(round, word) : round
}

/** Lets time pass. A word that is typed in full never lands. If a half-typed word lands, the box is emptied. */
export function afterTick(round: Round, ms: number): Round {
  const later = { ...round, elapsed: elapsedAfter(round, ms) }
  const waiting = findWhole(round, round.typed)
  const isOver = later.elapsed >= ROUND_MS || livesLeft(later) === 0
  if (waiting && (isOver || findWhole(later, round.typed)?.index !== waiting.index))
    return afterTick(destroy(round, waiting), ms)
  const hasLanded = livesLeft(later) < livesLeft(round)
  const lostTarget = hasLanded && findTarget(round, round.typed) && !findTarget(later, round.typed)
  return lostTarget ? { ...later, typed: '' } : destroyIfCertain(later)
}

/** Makes sense of text that begins no word, so that the player never has to clear the box to carry on. */
function recover(round: Round, wasAstray: boolean): Round {
  const letters = [...round.typed]
  // The player may have finished a word, and gone straight on.
  for (let end = letters.length - 1; end > 0; end--) {
    const word = findWhole(round, letters.slice(0, end).join(''))
    if (word) return { ...destroy(round, word), typed: letters.slice(end).join('') }
  }
  // Or they may have begun another word. One wrong letter is more likely a slip, so it is left for Backspace.
  const endings = letters
    .map((_, start) => letters.slice(start).join(''))
    .slice(0, wasAstray ? undefined : -1)
  return {
    ...round,
    typed: endings.find((ending) => findTarget(round, ending)) ?? letters.slice(-MOST_STRAY_LETTERS).join(''),
  }
}

/** Takes the box's whole new text, since a phone or an input method may change any part of it at once. */
export function afterTyping(round: Round, text: string): Round {
  const entered = { ...round, typed: text.trim() }
  const added = Math.max(0, [...fold(entered.typed)].length - [...fold(round.typed)].length)
  const wasAstray = round.typed !== '' && !findTarget(round, round.typed)
  const read = added === 0 || findTarget(round, entered.typed) ? entered : recover(entered, wasAstray)
  const counted = { ...read, strokes: round.strokes + added, slips: round.slips + countSlips(read, added) }
  if (!/\s$/.test(text)) return destroyIfCertain(counted)
  // A space settles on the word that the box spells, or clears text that matches no word.
  const word = findWhole(counted, counted.typed)
  if (word) return destroy(counted, word)
  return findTarget(counted, counted.typed) ? counted : { ...counted, typed: '' }
}

/** How many of the last `added` letters in the box lead to no word. */
function countSlips(round: Round, added: number): number {
  const letters = [...fold(round.typed)]
  const isSlip = (index: number): boolean => !findTarget(round, letters.slice(0, index + 1).join(''))
  return letters.filter((_, index) => index >= letters.length - added && isSlip(index)).length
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
