import type { Sample } from 'crosshatch-visualizer/panel'
import { HOLES, PACES } from '#machines/whack-a-mole/rules/moles.ts'
import type { MoleEvent } from '#machines/whack-a-mole/setup.ts'
import { FROM_STORAGE, type Guide, type Guides } from '#guides/guide.ts'
import { place, showPlace, whole } from '#guides/payloads.ts'
import { tickFields } from '#guides/ticks.ts'
import { t as card } from './text/card.ts'

type Samples = Sample<MoleEvent>[]

const whackAMole: Guide = {
  title: () => card('title'),
  moves: ['START', 'WHACK', 'TICK'],
  internal: FROM_STORAGE,
  payloads: {
    WHACK: () => ({ hole: place() }),
    SET_DIFFICULTY: () => ({ difficulty: whole(1, PACES.length) }),
    TICK: tickFields,
  },
  samples: {
    WHACK: (): Samples => HOLES.map((hole) => ({ label: String(hole + 1), event: { type: 'WHACK', hole } })),
    SET_DIFFICULTY: (): Samples =>
      PACES.map((_, index) => ({
        label: String(index + 1),
        event: { type: 'SET_DIFFICULTY', difficulty: index + 1 },
      })),
  },
  translate: (path, value) => (path.endsWith('.hole') ? showPlace(value) : undefined),
}

export default { whackAMole } satisfies Guides
