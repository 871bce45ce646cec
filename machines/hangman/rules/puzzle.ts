import { hash } from '#machines/core/hash.ts'
import { splitLetters } from '#machines/core/letters.ts'
import { pick, seededRandom } from '#machines/core/random.ts'
import { keysOf } from './keys.ts'

/** The scarecrow's parts, in the order in which they are drawn. */
export const PARTS = ['post', 'crossbar', 'shirt', 'leftLeg', 'rightLeg', 'head', 'hat', 'crow'] as const

/** How many words must pass before one may come again, if the list is long enough. */
const REMEMBERED_WORDS = 200

export interface Puzzle {
  word: string
  guesses: readonly string[]
  /** It decides which letters are the same. A word that an earlier release saved has none. */
  language?: string
}

/** A guess that an earlier release saved may be a letter, such as ø, that is no longer a key itself. */
const guessedKeys = ({ guesses, language }: Puzzle): string[] =>
  guesses.flatMap((guess) => keysOf(guess, language))

export function findMisses({ word, guesses, language }: Puzzle): string[] {
  const needed = keysOf(word, language)
  return guesses.filter((guess) => keysOf(guess, language).some((key) => !needed.includes(key)))
}

export const lastGuessMissed = (puzzle: Puzzle): boolean =>
  findMisses({ ...puzzle, guesses: puzzle.guesses.slice(-1) }).length > 0

export const isLost = (puzzle: Puzzle): boolean => findMisses(puzzle).length >= PARTS.length

export interface Slot {
  /** The letter as the word writes it, with any accent. */
  letter: string
  /** An apostrophe or a hyphen is found from the start. */
  found: boolean
  /** The keys that have been guessed, of a letter that needs several, such as œ or a Korean syllable. */
  part: string
}

export function toSlots(puzzle: Puzzle): Slot[] {
  const guessed = guessedKeys(puzzle)
  return splitLetters(puzzle.word).map((letter) => {
    const keys = keysOf(letter, puzzle.language)
    const known = keys.filter((key) => guessed.includes(key))
    return { letter, found: known.length === keys.length, part: known.join('') }
  })
}

export const isSolved = (puzzle: Puzzle): boolean => toSlots(puzzle).every(({ found }) => found)

/** `recent` is oldest first. A short list is used up before any word comes again. */
export function chooseWord(seed: string, pool: readonly string[], recent: readonly string[]): string {
  const fresh = pool.filter((word) => !recent.includes(word))
  const stalest = recent.filter((word) => pool.includes(word)).slice(0, Math.ceil(pool.length / 3))
  return pick(fresh.length > 0 ? fresh : stalest, seededRandom(hash(seed)))
}

export const rememberWord = (recent: readonly string[], word: string): string[] =>
  [...recent.filter((other) => other !== word), word].slice(-REMEMBERED_WORDS)
