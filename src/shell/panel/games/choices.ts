import type { ChoicesEvent } from '#machines/choices/events.ts'
import type { ChoicesSnapshot } from '#machines/choices/machine.ts'
import type { Sample } from '#visualizer/subject.ts'
import { noSamples, type PanelGuide } from '../guide.ts'

type Samples = Sample<ChoicesEvent>[]

// A server would count an answer from the panel like any other, so in a classroom the panel offers none.
export default {
  moves: ['ANSWER', 'ADVICE'],
  secrets: ['solo', 'settings'],
  samples: {
    ANSWER({ context: { session, reply } }: ChoicesSnapshot): Samples {
      if (session || !reply?.question) return []
      return reply.question.choices.map((_, choice) => ({
        label: String(choice + 1),
        event: { type: 'ANSWER', choice },
      }))
    },
    ADVICE: ({ context }: ChoicesSnapshot): Samples =>
      context.session ? [] : [{ label: '', event: { type: 'ADVICE' } }],
    RENAME: noSamples,
    LOG_IN: noSamples,
    EXPIRED: noSamples,
  },
} satisfies PanelGuide
