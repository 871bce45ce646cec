import { computed, type Ref } from 'vue'
import { createGameComposable } from '#games/useGame.ts'
import type { Summary } from '#machines/rulebound/statistics.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import {
  findKept,
  groupBySet,
  withBestSolution,
  type LevelSet,
  type Library,
} from '#machines/rulebound/library.ts'
import { ruleboundMachine } from '#machines/rulebound/machine.ts'
import { progressId, type Level } from '#machines/rulebound/rules/level.ts'

/** How every component of this game reaches its chart. */
export const useRulebound = createGameComposable<typeof ruleboundMachine, Summary>(ruleboundMachine)

const NO_LEVELS: Library = new Map()

/** What the player has won and made, from the game's statistics. */
export function useProgress(): {
  library: Readonly<Ref<Library>>
  sets: Readonly<Ref<LevelSet[]>>
  /** The levels of every set, in the order of the level map. */
  ownLevels: Readonly<Ref<Level[]>>
  /** The drafts that were replaced, and have not been kept since. */
  recoveredDrafts: Readonly<Ref<Level[]>>
  /** The levels that were removed or replaced, and have not been kept since. The oldest comes first. */
  removedLevels: Readonly<Ref<Level[]>>
  /** How many of the built-in levels have been won, if that is known. */
  score: Readonly<Ref<{ won: number; total: number } | undefined>>
  /** The fewest moves in which the player has won a level. */
  findBest: (level: Level) => number | undefined
  /** Gives one of the player's own levels the shortest solution that is known for its map. */
  withSolution: (level: Level) => Level
} {
  const { snapshot, summary } = useRulebound()
  const findBest = (level: Level): number | undefined => summary.value?.wins.get(progressId(level))?.best
  const library = computed(() => summary.value?.kept ?? NO_LEVELS)
  const sets = computed(() => groupBySet(library.value.values()))
  return {
    library,
    sets,
    ownLevels: computed(() => sets.value.flatMap(({ levels }) => levels)),
    recoveredDrafts: computed(() =>
      snapshot.value.context.recovered.filter((draft) => !findKept(library.value, draft)),
    ),
    removedLevels: computed(() =>
      [...(summary.value?.removed.values() ?? [])].filter((level) => !findKept(library.value, level)),
    ),
    score: computed(
      () =>
        summary.value && {
          won: BUILT_IN_LEVELS.filter(({ id }) => summary.value?.wins.has(id)).length,
          total: BUILT_IN_LEVELS.length,
        },
    ),
    findBest,
    withSolution: (level) =>
      withBestSolution(level, summary.value?.solutions ?? new Map(), snapshot.value.context.editor.draft),
  }
}
