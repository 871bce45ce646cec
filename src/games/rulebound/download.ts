import { formatLevelFiles } from '#machines/rulebound/files.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import { saveFile } from '#ui/download.ts'

/** Saves levels as one file, or as numbered files if one would be too large to import. */
export function saveLevels(name: string, levels: readonly Level[]): void {
  const files = formatLevelFiles(levels)
  for (const [index, text] of files.entries()) {
    const part = files.length > 1 ? `-${index + 1}-of-${files.length}` : ''
    saveFile(`${name}${part}.json`, new Blob([text], { type: 'application/json' }))
  }
}
