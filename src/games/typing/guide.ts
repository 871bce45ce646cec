import type { Sample } from 'crosshatch-visualizer/panel'
import type { TypingSnapshot } from '#machines/typing/machine.ts'
import { fallingWords } from '#machines/typing/rules/sky.ts'
import type { TypingEvent } from '#machines/typing/setup.ts'
import { FROM_STORAGE, type Guide, type Guides } from '#guides/guide.ts'
import { text } from '#guides/payloads.ts'
import { tickFields } from '#guides/ticks.ts'
import { levelSamples, wordSettingsFields } from '#guides/words.ts'
import { t as card } from './text/card.ts'

const typing: Guide = {
  title: () => card('title'),
  moves: ['START', 'TYPE', 'TICK'],
  internal: FROM_STORAGE,
  payloads: { TYPE: () => ({ text: text(100) }), TICK: tickFields, CONFIGURE: wordSettingsFields },
  samples: {
    TYPE: ({ context }: TypingSnapshot): Sample<TypingEvent>[] =>
      fallingWords(context)
        .slice(0, 1)
        .map(({ word }) => ({ label: word, event: { type: 'TYPE', text: `${word} ` } })),
    CONFIGURE: levelSamples,
  },
}

export default { typing } satisfies Guides
