import { BUILT_IN_LANGUAGE } from '#machines/core/alphabets.ts'
import { splitLetters } from '#machines/core/letters.ts'
import {
  beginsLongerWord,
  elapsedAfter,
  findTarget,
  findWhole,
  livesLeft,
  ROUND_MS,
  spell,
  type FallingWord,
  type Sky,
} from './sky.ts'

/** The falling words, and what the player has typed at them. */
export interface Round extends Sky {
  /** The id of the level that the round is scored under. Like its pace, this is fixed at the start. */
  scoredAs: string
  /** The text in the box. */
  typed: string
  /** Whether an input method is still composing the end of that text. */
  isComposing: boolean
  /** How many of the letters in the box are in `strokes` already. Those being composed are not. */
  counted: number
  /** How many letters have been typed. */
  strokes: number
  /** How many of those letters led to no word. */
  slips: number
}

const EMPTY_BOX = { typed: '', isComposing: false, counted: 0 }

export const EMPTY_ROUND: Round = {
  level: 'easy',
  scoredAs: '',
  drops: [],
  popped: [],
  elapsed: 0,
  language: BUILT_IN_LANGUAGE,
  isStrict: false,
  ...EMPTY_BOX,
  strokes: 0,
  slips: 0,
}

/** Older stray letters are dropped, so that the box never fills up. */
const MOST_STRAY_LETTERS = 20

/** Input methods for these scripts go on changing their text, and must not be cut short. Nor must Vietnamese ones. */
const CONFIRMED_SCRIPTS = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u

/** Whether the text in the box only counts once the player has confirmed it in their input method. */
export const awaitsConfirming = ({ isComposing, typed, language }: Round): boolean =>
  isComposing && (language === 'vi' || CONFIRMED_SCRIPTS.test(typed))

const destroy = (round: Round, { index }: FallingWord): Round => ({
  ...round,
  ...EMPTY_BOX,
  popped: [...round.popped, index],
})

/** Destroys the word that the box spells, unless the player may be on the way to a longer one. */
function destroyIfCertain(round: Round): Round {
  const word = awaitsConfirming(round) ? undefined : findWhole(round, round.typed)
  return word && !beginsLongerWord(round, round.typed) ? destroy(countStrokes(round), word) : round
}

/** Lets time pass. A word that is typed in full never lands. If a half-typed word lands, the box is emptied. */
export function afterTick(round: Round, ms: number): Round {
  const later = { ...round, elapsed: elapsedAfter(round, ms) }
  const waiting = findWhole(round, round.typed)
  const isOver = later.elapsed >= ROUND_MS || livesLeft(later) === 0
  if (waiting && (isOver || findWhole(later, round.typed)?.index !== waiting.index))
    return afterTick(destroy(countStrokes(round), waiting), ms)
  const hasLanded = livesLeft(later) < livesLeft(round)
  const lostTarget = hasLanded && findTarget(round, round.typed) && !findTarget(later, round.typed)
  return lostTarget ? { ...later, ...EMPTY_BOX } : destroyIfCertain(later)
}

/** Makes sense of text that begins no word, so that the player never has to clear the box to carry on. */
function recover(round: Round, wasAstray: boolean): Round {
  const letters = splitLetters(round.typed)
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

/**
 * Counts the letters in the box that are new. One is a slip unless it leads to a word, either from the start of the
 * box or from the start of what `recover` has kept.
 */
function countStrokes(entered: Round, kept = entered): Round {
  const letters = [...spell(entered, entered.typed)]
  const counted = [...spell(kept, kept.typed)].length
  const keptFrom = letters.length - counted
  const isSlip = (end: number): boolean =>
    !findTarget(entered, letters.slice(0, end).join('')) &&
    !findTarget(kept, letters.slice(keptFrom, end).join(''))
  const added = letters.map((_, index) => index + 1).slice(entered.counted)
  return {
    ...kept,
    isComposing: false,
    counted,
    strokes: entered.strokes + added.length,
    slips: entered.slips + added.filter(isSlip).length,
  }
}

/** Takes the box's whole new text, since a phone or an input method may change any part of it at once. */
export function afterTyping(round: Round, text: string): Round {
  // A word may be taken before its last vowel mark is typed, and that mark then belongs to nothing.
  const entered = { ...round, typed: text.trim().replace(/^\p{M}+/u, '') }
  const hasGrown = [...spell(round, entered.typed)].length > round.counted
  const wasAstray = !round.isComposing && round.typed !== '' && !findTarget(round, round.typed)
  const kept = !hasGrown || findTarget(round, entered.typed) ? entered : recover(entered, wasAstray)
  const read = countStrokes(entered, kept)
  if (!/\s$/.test(text)) return destroyIfCertain(read)
  // A space settles on the word that the box spells, or clears text that matches no word.
  const word = findWhole(read, read.typed)
  if (word) return destroy(read, word)
  return findTarget(read, read.typed) ? read : { ...read, ...EMPTY_BOX }
}

/**
 * Takes text that an input method is still composing. It is neither counted nor changed until it finishes a word:
 * a phone composes every word, and its player should not have to confirm each one.
 */
export function afterComposing(round: Round, text: string): Round {
  const typed = text.trim()
  const counted = Math.min(round.counted, [...spell(round, typed)].length)
  const entered = { ...round, typed, counted, isComposing: true }
  if (awaitsConfirming(entered) || findTarget(round, typed)) return destroyIfCertain(entered)
  const kept = recover(entered, true)
  const finishesWord = kept.popped.length > round.popped.length || findWhole(kept, kept.typed)
  return finishesWord ? destroyIfCertain(countStrokes(entered, kept)) : entered
}

export interface Aim {
  word: FallingWord
  /** How many of its letters have been typed. */
  letters: number
}

/** The word to highlight. It stays lit while an input method works on the next letter, as in "さk". */
export function findAim(round: Round): Aim | undefined {
  const letters = splitLetters(round.typed)
  const settled = awaitsConfirming(round)
    ? letters.map((_, dropped) => letters.length - dropped)
    : [letters.length]
  for (const end of settled) {
    const text = spell(round, letters.slice(0, end).join(''))
    const word = findTarget(round, text)
    if (!word) continue
    const own = splitLetters(word.word)
    const typed = own.filter((_, index) => text.startsWith(spell(round, own.slice(0, index + 1).join(''))))
    return { word, letters: typed.length }
  }
  return undefined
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
  const letters = popped.reduce((sum, index) => sum + splitLetters(drops[index]?.word ?? '').length, 0)
  return {
    score: POINTS_PER_LETTER * letters,
    wordsPerMinute: elapsed === 0 ? 0 : Math.round(letters / LETTERS_PER_WORD / (elapsed / 60_000)),
    accuracy: strokes === 0 ? 0 : Math.round((100 * (strokes - slips)) / strokes),
  }
}
