import { computed, type Ref } from 'vue'
import type { Position } from '#machines/rulebound/engine/position.ts'
import { currentPosition, movesSinceRestart } from '#machines/rulebound/history.ts'
import { getBoard, type Level } from '#machines/rulebound/rules/level.ts'
import { moveLetter, type Board, type MoveName } from '#machines/rulebound/rules/things.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'

/** The open level as it stands, and the two events that several of its controls send. */
export function useLevel(): {
  level: Readonly<Ref<Level>>
  board: Readonly<Ref<Board>>
  position: Readonly<Ref<Position>>
  moveCount: Readonly<Ref<number>>
  best: Readonly<Ref<number | undefined>>
  isText: Readonly<Ref<boolean>>
  move: (name: MoveName) => void
  goOn: () => void
} {
  const { snapshot, send } = useRulebound()
  const { ownLevels, findBest } = useProgress()
  const level = computed(() => snapshot.value.context.level)
  return {
    level,
    board: computed(() => getBoard(level.value)),
    position: computed(() => currentPosition(snapshot.value.context)),
    moveCount: computed(() => movesSinceRestart(snapshot.value.context).length),
    best: computed(() => findBest(level.value)),
    isText: computed(() => snapshot.value.context.view === 'text'),
    move: (name) => send({ type: 'MOVE', move: moveLetter(name) }),
    goOn: () => send({ type: 'NEXT', ownLevels: ownLevels.value }),
  }
}
