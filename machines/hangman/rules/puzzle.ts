import { hash } from '#machines/core/hash.ts'
import { pick, seededRandom } from '#machines/core/random.ts'
import { fold } from '#machines/core/words.ts'

/** The scarecrow's parts, in the order in which they are drawn. */
export const PARTS = ['post', 'crossbar', 'shirt', 'leftLeg', 'rightLeg', 'head', 'hat', 'crow'] as const

/** How many words must pass before one may come again, if the list is long enough. */
const REMEMBERED_WORDS = 200

export interface Puzzle {
  word: string
  guesses: readonly string[]
}

const plainLetters = (word: string): string[] => [...fold(word)]

export const findMisses = ({ word, guesses }: Puzzle): string[] =>
  guesses.filter((letter) => !plainLetters(word).includes(letter))

export const lastGuessMissed = ({ word, guesses }: Puzzle): boolean =>
  findMisses({ word, guesses: guesses.slice(-1) }).length > 0

export const isSolved = ({ word, guesses }: Puzzle): boolean =>
  plainLetters(word).every((letter) => guesses.includes(letter))

export const isLost = (puzzle: Puzzle): boolean => findMisses(puzzle).length >= PARTS.length

export interface Slot {
  /** The letter as the word writes it, with any accent. */
  letter: string
  found: boolean
}

export const toSlots = ({ word, guesses }: Puzzle): Slot[] =>
  [...word].map((letter) => ({
    letter,
    found: plainLetters(letter).every((plain) => guesses.includes(plain)),
  }))

/** A to Z, and any other letter in the player's own list. A list in another script gets only its own letters. */
export function buildAlphabet(ownWords: readonly string[]): string[] {
  const used = plainLetters(ownWords.join(''))
  const latin =
    used.length === 0 || used.some((letter) => /[a-z]/.test(letter)) ? 'abcdefghijklmnopqrstuvwxyz' : ''
  return [...new Set([...latin, ...used.sort()])]
}

/** `recent` is oldest first. A short list is used up before any word comes again. */
export function chooseWord(seed: string, pool: readonly string[], recent: readonly string[]): string {
  const fresh = pool.filter((word) => !recent.includes(word))
  const stalest = recent.filter((word) => pool.includes(word)).slice(0, Math.ceil(pool.length / 3))
  return pick(fresh.length > 0 ? fresh : stalest, seededRandom(hash(seed)))
}

export const rememberWord = (recent: readonly string[], word: string): string[] =>
  [...recent.filter((other) => other !== word), word].slice(-REMEMBERED_WORDS)

/** Upper case, unless that would take two letters, as with ß. */
export const capital = (letter: string): string =>
  letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter
