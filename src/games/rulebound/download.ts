import { formatLevelFile } from '#machines/rulebound/files.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import { saveFile } from '#ui/download.ts'

export const saveLevels = (name: string, levels: readonly Level[]): void =>
  saveFile(`${name}.json`, new Blob([formatLevelFile(levels)], { type: 'application/json' }))
