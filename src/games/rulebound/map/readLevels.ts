import { explainError } from '../text/describe/errors.ts'
import { t } from '../text/game.ts'
import { readText } from '#ui/readText.ts'
import { checkFileSize, parseLevelFile, toOwnLevel, type Entry } from '#machines/rulebound/files.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'

/** How many of a file's bad levels are named. */
const MOST_NAMED = 20

/** How long solutions are replayed before the page is given a turn. */
const SLICE_MS = 40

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

/** A file's distinct levels, and what is wrong with the rest. A level that names no set joins one named after the file. */
export async function readLevels(file: File): Promise<{ levels: Level[]; problems: string[] }> {
  checkFileSize(file.size)
  const entries = parseLevelFile(await readText(file))
  const set = file.name.replace(/(?<=.)\.\w+$/, '')
  const levels = new Map<string, Level>()
  let sliceEnd = 0
  for (const entry of entries.filter((each) => 'level' in each)) {
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve))
      sliceEnd = performance.now() + SLICE_MS
    }
    const level = toOwnLevel({ ...entry.level, set: entry.level.set ?? set })
    if (!levels.get(level.id)?.solution) levels.set(level.id, level)
  }
  return { levels: [...levels.values()], problems: describeLeftOut(entries) }
}
