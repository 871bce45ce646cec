import { shallowRef, type Ref } from 'vue'
import { explainError } from '#locales/describe/rulebound-errors.ts'
import { t } from '#locales/rulebound.ts'
import { checkFileSize, parseLevelFile, toOwnLevel, type Entry } from '#machines/rulebound/files.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import { useRulebound } from '../useRulebound.ts'

/** How many of a file's bad levels are named. */
const MOST_NAMED = 20

/** How the latest import, removal or restoration went. */
interface Report {
  text?: string
  problems?: string[]
  /** The level that has just been removed, and can be put back. */
  removed?: Level
}

function describeLeftOut(entries: Entry[]): string[] {
  const bad = entries.filter((entry) => 'error' in entry)
  const lines = bad.slice(0, MOST_NAMED).map(({ id, name, error }) => {
    const cause = explainError(error)
    return name ? t('own.leftOutNamed', { id, name, cause }) : t('own.leftOut', { id, cause })
  })
  return bad.length > MOST_NAMED
    ? [...lines, t('own.moreLeftOut', { count: bad.length - MOST_NAMED })]
    : lines
}

/** The ways to change the player's own levels from the level map. */
export function useOwnLevels(): {
  report: Readonly<Ref<Report>>
  importFile: (file: File) => Promise<void>
  edit: (level: Level) => void
  remove: (level: Level) => void
  restore: (level: Level) => void
} {
  const { send } = useRulebound()
  const report = shallowRef<Report>({})
  return {
    report,
    async importFile(file) {
      try {
        checkFileSize(file.size)
        const entries = parseLevelFile(new Uint8Array(await file.arrayBuffer()))
        const levels = entries.flatMap((entry) => ('level' in entry ? toOwnLevel(entry.level) : []))
        if (levels.length > 0) send({ type: 'KEEP_LEVELS', levels })
        report.value = {
          text: t('own.imported', { count: levels.length }),
          problems: describeLeftOut(entries),
        }
      } catch (error) {
        report.value = { problems: [t('own.importFailed', { cause: explainError(error) })] }
      }
    },
    edit(level) {
      send({ type: 'EDIT' })
      send({ type: 'LOAD', level })
    },
    remove(level) {
      send({ type: 'REMOVE_LEVEL', id: level.id })
      report.value = { text: t('own.removed', { name: level.name }), removed: level }
    },
    restore(level) {
      send({ type: 'KEEP_LEVELS', levels: [level] })
      report.value = { text: t('own.restored', { name: level.name }) }
    },
  }
}
