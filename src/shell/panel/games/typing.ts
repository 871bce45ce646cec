import type { TypingSnapshot } from '#machines/typing/machine.ts'
import type { TypingEvent } from '#machines/typing/setup.ts'
import { fallingWords } from '#machines/typing/rules/sky.ts'
import type { Sample } from '#visualizer/subject.ts'
import type { PanelGuide } from '../guide.ts'
import { levelSamples } from '../words.ts'

export default {
  moves: ['START', 'TYPE'],
  samples: {
    TYPE: ({ context }: TypingSnapshot): Sample<TypingEvent>[] =>
      fallingWords(context)
        .slice(0, 1)
        .map(({ word }) => ({ label: word, event: { type: 'TYPE', text: `${word} ` } })),
    CONFIGURE: levelSamples,
  },
} satisfies PanelGuide
