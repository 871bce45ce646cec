import { fromPromise } from 'xstate'
import { readText } from '#ui/readText.ts'
import { checkFileSize, parseLevelFile, toOwnLevel } from '#machines/rulebound/files.ts'
import type { LevelFile } from '#machines/rulebound/own-levels.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'

/** How long solutions are replayed before the page is given a turn. */
const SLICE_MS = 40

/** A file's distinct levels, and what is wrong with the rest. A level that names no set joins one named after the file. */
export const readLevels = fromPromise<LevelFile, File>(async ({ input: file }) => {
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
  return { levels: [...levels.values()], leftOut: entries.filter((entry) => 'error' in entry) }
})
