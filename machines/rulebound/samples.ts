import type { Sample } from '#machines/core/game.ts'
import { LESSONS } from './levels/index.ts'
import type { RuleboundEvent } from './machine.ts'
import { MOVE_NAMES, MOVES } from './rules/things.ts'

type Samples = Sample<RuleboundEvent>[]

export default {
  MOVE: (): Samples =>
    MOVE_NAMES.map((label, move) => ({ label, event: { type: 'MOVE', move: MOVES.charAt(move) } })),
  OPEN: (): Samples =>
    LESSONS.map((level, index) => ({ label: String(index + 1), event: { type: 'OPEN', level } })),
  CHANGE: (): Samples => [],
  SHELVE: (): Samples => [],
}
