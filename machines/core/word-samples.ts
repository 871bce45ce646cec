import type { Sample } from './game.ts'
import { WORD_LEVELS, type WordSettings } from './words.ts'

/** The statechart panel's offers to change a word game's level. */
export const levelSamples = ({ context }: { context: { settings: WordSettings } }): Sample[] =>
  WORD_LEVELS.filter((level) => level !== context.settings.level).map((level) => ({
    label: level,
    event: { type: 'CONFIGURE', settings: { level } },
  }))
