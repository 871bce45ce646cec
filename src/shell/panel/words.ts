import { WORD_LEVELS, type WordSettings } from '#machines/core/words.ts'
import type { Sample } from '#visualizer/subject.ts'

/** Offers to change a word game's level. */
export const levelSamples = ({ context }: { context: { settings: WordSettings } }): Sample[] =>
  WORD_LEVELS.filter((level) => level !== context.settings.level).map((level) => ({
    label: level,
    event: { type: 'CONFIGURE', settings: { level } },
  }))
