import type { MoleSnapshot } from '#machines/whack-a-mole/machine.ts'
import type { MoleEvent } from '#machines/whack-a-mole/setup.ts'
import { HOLES, PACES } from '#machines/whack-a-mole/rules/moles.ts'
import type { Sample } from '#visualizer/subject.ts'
import type { PanelGuide } from '../guide.ts'

export default {
  moves: ['START', 'WHACK'],
  samples: {
    WHACK: (): Sample<MoleEvent>[] =>
      HOLES.map((hole) => ({ label: String(hole + 1), event: { type: 'WHACK', hole } })),
    SET_DIFFICULTY({ context }: MoleSnapshot): Sample<MoleEvent>[] {
      const difficulty = (context.difficulty % PACES.length) + 1
      return [{ label: String(difficulty), event: { type: 'SET_DIFFICULTY', difficulty } }]
    },
  },
} satisfies PanelGuide
