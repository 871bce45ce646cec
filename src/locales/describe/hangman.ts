import {
  capital,
  findMisses,
  lastGuessMissed,
  PARTS,
  type Puzzle,
  type Slot,
} from '#machines/hangman/rules/puzzle.ts'
import { t } from '../hangman.ts'

/** Says what the last guess did, or how long the word is if there has been none. */
export function describeLastGuess(puzzle: Puzzle): string {
  const guess = puzzle.guesses.at(-1)
  if (!guess) return t('status.begun', { count: [...puzzle.word].length })
  const letter = capital(guess)
  const newPart = lastGuessMissed(puzzle) && PARTS[findMisses(puzzle).length - 1]
  return newPart ? t(`missed.${newPart}`, { letter }) : t('status.found', { letter })
}

/** Spells the word for a screen reader. Letters that have not been found are blanks unless `revealed`. */
export const spellWord = (slots: readonly Slot[], revealed: boolean): string =>
  slots.map(({ letter, found }) => (found || revealed ? capital(letter) : t('word.blank'))).join(' ')

export function describeScarecrow(count: number): string {
  const total = PARTS.length
  if (count === 0) return t('scarecrow.empty', { total })
  const names = PARTS.slice(0, count).map((part) => t(`part.${part}`))
  return t('scarecrow.begun', { count, total, parts: names.join(', ') })
}
