import { capital } from '#machines/core/letters.ts'
import { keysOf } from '#machines/hangman/rules/keys.ts'
import {
  findMisses,
  lastGuessMissed,
  PARTS,
  type Puzzle,
  toSlots,
  type Slot,
} from '#machines/hangman/rules/puzzle.ts'
import { t } from './game.ts'
import { formatItems } from '#locales/describe/lists.ts'

/** Apostrophes and hyphens have slots, but they are not letters. */
const countLetters = (puzzle: Puzzle): number =>
  toSlots(puzzle).filter(({ letter }) => keysOf(letter, puzzle.language).length > 0).length

/** Says what the last guess did, or how long the word is if there has been none. */
export function describeLastGuess(puzzle: Puzzle): string {
  const guess = puzzle.guesses.at(-1)
  if (!guess) return t('status.begun', { count: countLetters(puzzle) })
  const letter = capital(guess, puzzle.language)
  const newPart = lastGuessMissed(puzzle) && PARTS[findMisses(puzzle).length - 1]
  return newPart ? t(`missed.${newPart}`, { letter }) : t('status.found', { letter })
}

/** What a slot shows, which is nothing until some of its letter is found or the word is `revealed`. */
export const slotText = ({ letter, found, part }: Slot, revealed: boolean, language?: string): string =>
  capital(found || revealed ? letter : part, language)

/** Spells the word for a screen reader. Letters that have not been found are blanks unless `revealed`. */
export const spellWord = (puzzle: Puzzle, revealed: boolean): string =>
  toSlots(puzzle)
    .map((slot) => slotText(slot, revealed, puzzle.language) || t('word.blank'))
    .join(' ')

export function describeScarecrow(count: number): string {
  const total = PARTS.length
  if (count === 0) return t('scarecrow.empty', { total })
  const names = PARTS.slice(0, count).map((part) => t(`part.${part}`))
  return t('scarecrow.begun', { count, total, parts: formatItems(names) })
}
