import type { SnapshotFrom } from 'xstate'
import type { Sample } from '#machines/core/game.ts'
import type { AppActor, AppEvent } from './machine.ts'
import { THEMES } from './preferences.ts'

type Samples = Sample<AppEvent>[]

/** Only the browser can truthfully send these. */
const none = (): Samples => []

export default {
  OPEN_DIALOG: (): Samples =>
    ['about', 'statistics'].map((dialog) => ({ label: dialog, event: { type: 'OPEN_DIALOG', dialog } })),
  PREFER: ({ context }: SnapshotFrom<AppActor>): Samples =>
    THEMES.filter((theme) => theme !== context.preferences.theme).map((theme) => ({
      label: theme,
      event: { type: 'PREFER', preferences: { theme } },
    })),
  PROBLEM: (): Samples => [
    { label: '', event: { type: 'PROBLEM', problem: { text: 'This is what a problem looks like.' } } },
  ],
  CRASH: (): Samples => [
    { label: '', event: { type: 'CRASH', error: 'It was told to, from the statechart.' } },
  ],
  NAVIGATE: none,
  INSTALL_OFFERED: none,
  UPDATE_READY: none,
}
