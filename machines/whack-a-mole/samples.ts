import type { Sample } from '#machines/core/game.ts'
import type { MoleEvent, MoleSnapshot } from './machine.ts'
import { HOLES } from './rules/moles.ts'

export default {
  WHACK: (): Sample<MoleEvent>[] =>
    HOLES.map((hole) => ({ label: String(hole + 1), event: { type: 'WHACK', hole } })),
  SET_DIFFICULTY({ context }: MoleSnapshot): Sample<MoleEvent>[] {
    const difficulty = (context.difficulty % 5) + 1
    return [{ label: String(difficulty), event: { type: 'SET_DIFFICULTY', difficulty } }]
  },
}
