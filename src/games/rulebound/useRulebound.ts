import { computed, type Ref } from 'vue'
import { createGameComposable } from '#games/useGame.ts'
import type { Summary } from '#machines/rulebound/ledger.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { ruleboundMachine } from '#machines/rulebound/machine.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'

/** How every component of this game reaches its chart. */
export const useRulebound = createGameComposable<typeof ruleboundMachine, Summary>(ruleboundMachine)

/** What the player has won and made, from the game's statistics. */
export function useProgress(): {
  ownLevels: Readonly<Ref<Level[]>>
  /** How many of the built-in levels have been won. */
  score: Readonly<Ref<{ won: number; total: number }>>
  /** The fewest moves in which the player has won a level. */
  findBest: (level: Level) => number | undefined
} {
  const { summary } = useRulebound()
  const findBest = ({ id }: Level): number | undefined => summary.value?.wins.get(id)?.best
  return {
    ownLevels: computed(() => [...(summary.value?.kept.values() ?? [])]),
    score: computed(() => ({
      won: BUILT_IN_LEVELS.filter(({ id }) => summary.value?.wins.has(id)).length,
      total: BUILT_IN_LEVELS.length,
    })),
    findBest,
  }
}
