import { detectLanguage } from '#machines/core/alphabets.ts'
import type { Puzzle } from '#machines/hangman/rules/puzzle.ts'

/** The language to mark a word with. A word from an older save has none of its own. */
export const wordLanguage = ({ word, language }: Puzzle): string => language ?? detectLanguage([word])
