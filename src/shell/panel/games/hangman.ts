import type { HangmanSnapshot } from '#machines/hangman/machine.ts'
import type { HangmanEvent } from '#machines/hangman/setup.ts'
import type { Sample } from '#visualizer/subject.ts'
import type { PanelGuide } from '../guide.ts'
import { levelSamples } from '../words.ts'

export default {
  moves: ['START', 'GUESS'],
  samples: {
    GUESS: ({ context }: HangmanSnapshot): Sample<HangmanEvent>[] =>
      context.alphabet.map((letter) => ({
        label: letter,
        event: { type: 'GUESS', letter },
      })),
    CONFIGURE: levelSamples,
  },
} satisfies PanelGuide
