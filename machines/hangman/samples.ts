import type { Sample } from '#machines/core/game.ts'
import { levelSamples } from '#machines/core/word-samples.ts'
import type { HangmanEvent, HangmanSnapshot } from './machine.ts'
import { alphabetOf } from './rules/puzzle.ts'

export default {
  GUESS: ({ context }: HangmanSnapshot): Sample<HangmanEvent>[] =>
    alphabetOf(context.settings.words).map((letter) => ({ label: letter, event: { type: 'GUESS', letter } })),
  CONFIGURE: levelSamples,
}
