import type { ProfileFormat } from '#machines/core/profile.ts'
import type { ChoicesSave, KeptGame, Settings } from './save.ts'

export const DEFAULT_SETTINGS: Settings = { name: '', hadClassroom: false }

/** Each kept game has a field of its own, named with this and the game's id. */
const KEPT = 'kept:'

/** The name and the kept games belong to the people who share this browser, so every tab has the same ones. */
export const choicesProfile: ProfileFormat<ChoicesSave> = {
  extract: ({ settings: { name, kept = [] } }) => ({
    ...(name && { name }),
    ...Object.fromEntries(kept.map((each) => [KEPT + each.game.id, each])),
  }),
  insert({ settings, progress } = { settings: DEFAULT_SETTINGS, progress: null }, profile) {
    // Storage has checked each value, by parsing a save that holds it.
    const name = (profile.name ?? '') as string
    const kept = Object.keys(profile)
      .filter((field) => field.startsWith(KEPT))
      .map((field) => profile[field] as KeptGame)
    return {
      settings: { ...settings, name, kept },
      // In an older save, the name that is about to be replaced is the only record of whose game this is.
      progress: progress && { ...progress, player: progress.player ?? settings.name },
    }
  },
}
