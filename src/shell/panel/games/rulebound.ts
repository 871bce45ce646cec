import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import type { RuleboundEvent } from '#machines/rulebound/events.ts'
import { MOVE_NAMES, MOVES } from '#machines/rulebound/rules/things.ts'
import type { Sample } from '#visualizer/subject.ts'
import { noSamples, type PanelGuide } from '../guide.ts'

type Samples = Sample<RuleboundEvent>[]

export default {
  moves: ['MOVE'],
  starts: ['OPEN', 'NEXT'],
  samples: {
    MOVE: (): Samples =>
      MOVE_NAMES.map((label, move) => ({ label, event: { type: 'MOVE', move: MOVES.charAt(move) } })),
    OPEN: (): Samples =>
      BUILT_IN_LEVELS.map((level, index) => ({ label: String(index + 1), event: { type: 'OPEN', level } })),
    KEEP_LEVELS: noSamples,
    REMOVE_LEVELS: noSamples,
    SET_TOOL: noSamples,
    PAINT: noSamples,
    ERASE: noSamples,
    RESIZE: noSamples,
    RENAME: noSamples,
    LOAD: noSamples,
  },
} satisfies PanelGuide
