import type { Sample } from '#machines/core/game.ts'
import { levelSamples } from '#machines/core/word-samples.ts'
import type { TypingEvent, TypingSnapshot } from './machine.ts'
import { fallingIn } from './rules/sky.ts'

export default {
  TYPE: ({ context }: TypingSnapshot): Sample<TypingEvent>[] =>
    fallingIn(context)
      .slice(0, 1)
      .map(({ word }) => ({ label: word, event: { type: 'TYPE', text: word } })),
  CONFIGURE: levelSamples,
}
