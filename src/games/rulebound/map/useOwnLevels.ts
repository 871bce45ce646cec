import { computed, shallowRef, type Ref } from 'vue'
import { explainError } from '../text/describe/errors.ts'
import { t } from '../text/game.ts'
import { findKept, type Library } from '#machines/rulebound/library.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'
import { readLevels } from './readLevels.ts'

/** How the latest import, removal or restoration went. */
interface Report {
  text?: string
  problems?: string[]
  /** The library before the change. It is replaced once storage has taken the change or refused it. */
  before?: Library
}

/** A level or a set that has been removed, and can be put back. */
interface Removal {
  name: string
  levels: Level[]
}

/** The ways to change the player's own levels from the level map. */
export function useOwnLevels(): {
  status: Readonly<Ref<string | undefined>>
  problems: Readonly<Ref<string[]>>
  /** Oldest first. */
  removals: Readonly<Ref<Removal[]>>
  importFile: (file: File) => Promise<void>
  remove: (name: string, levels: Level[]) => void
  restoreLatest: () => void
} {
  const { send, isSummaryStored } = useRulebound()
  const { library } = useProgress()
  const report = shallowRef<Report>({})
  const removals = shallowRef<Removal[]>([])

  function describeImport(levels: Level[]): string {
    const known = levels.filter((level) => findKept(library.value, level)).length
    const text = t('own.imported', { count: levels.length - known })
    return known > 0 ? `${text} ${t('own.alreadyKept', { count: known })}` : text
  }

  return {
    status: computed(() => {
      const { text, before } = report.value
      if (before === library.value) return t('own.working')
      return before && !isSummaryStored.value ? t('own.notStored') : text
    }),
    problems: computed(() => report.value.problems ?? []),
    removals,
    async importFile(file) {
      report.value = { text: t('own.working') }
      try {
        const { levels, problems } = await readLevels(file)
        const before = levels.length > 0 ? library.value : undefined
        report.value = { text: describeImport(levels), problems, before }
        if (before) send({ type: 'KEEP_LEVELS', levels })
      } catch (error) {
        report.value = { problems: [t('own.importFailed', { cause: explainError(error) })] }
      }
    },
    remove(name, levels) {
      report.value = { text: t('own.removed', { name }), before: library.value }
      removals.value = [...removals.value, { name, levels }]
      send({ type: 'REMOVE_LEVELS', ids: levels.map(({ id }) => id) })
    },
    restoreLatest() {
      const latest = removals.value.at(-1)
      if (!latest) return
      report.value = { text: t('own.restored', { name: latest.name }), before: library.value }
      removals.value = removals.value.slice(0, -1)
      send({ type: 'KEEP_LEVELS', levels: latest.levels })
    },
  }
}
