import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import type { RuleboundEvent } from '#machines/rulebound/machine.ts'
import { MOVE_NAMES, MOVES } from '#machines/rulebound/rules/things.ts'
import type { Sample } from '#visualizer/subject.ts'
import type { PanelGuide } from '../guide.ts'

type Samples = Sample<RuleboundEvent>[]

export default {
  moves: ['OPEN', 'NEXT', 'MOVE'],
  samples: {
    MOVE: (): Samples =>
      MOVE_NAMES.map((label, move) => ({ label, event: { type: 'MOVE', move: MOVES.charAt(move) } })),
    OPEN: (): Samples =>
      BUILT_IN_LEVELS.map((level, index) => ({ label: String(index + 1), event: { type: 'OPEN', level } })),
    CHANGE: (): Samples => [],
    SHELVE: (): Samples => [],
  },
} satisfies PanelGuide
