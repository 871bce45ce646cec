import type { ChoicesEvent, ChoicesSnapshot } from '#machines/choices/machine.ts'
import type { Sample } from '#visualizer/subject.ts'
import type { PanelGuide } from '../guide.ts'

type Samples = Sample<ChoicesEvent>[]

const none = (): Samples => []

// A server would count an answer from the panel like any other, so in a classroom the panel offers none.
export default {
  moves: ['ANSWER', 'ADVICE'],
  secrets: ['solo'],
  samples: {
    ANSWER: ({ context: { classroom, reply } }: ChoicesSnapshot): Samples =>
      classroom
        ? []
        : (reply?.question?.choices ?? []).map((_, choice) => ({
            label: String(choice + 1),
            event: { type: 'ANSWER', choice },
          })),
    ADVICE: ({ context }: ChoicesSnapshot): Samples =>
      context.classroom ? [] : [{ label: '', event: { type: 'ADVICE' } }],
    NAME: none,
    LOG_IN: none,
    EXPIRED: none,
  },
} satisfies PanelGuide
