import type { Sample } from 'crosshatch-visualizer/panel'
import * as v from 'valibot'
import { loadedGame } from '#games/registry.ts'
import { t } from '#locales/panel.ts'
import type { AppEvent } from '#machines/app/events.ts'
import type { AppSnapshot } from '#machines/app/machine.ts'
import { THEMES } from '#machines/app/preferences.ts'
import { passesThrough, type Guide, type Guides } from '#guides/guide.ts'
import { flag, oneOf, someOf, text } from '#guides/payloads.ts'

type Samples = Sample<AppEvent>[]

const listDialogs = ({ context: { game } }: AppSnapshot): string[] =>
  game ? Object.keys(loadedGame(game.id).dialogs ?? {}) : []

const app: Guide = {
  title: () => t('actor.app'),
  internal: [
    'STORAGE_READY',
    'NAVIGATE',
    'SUMMARY',
    'PREFERENCES_CHANGED',
    'STORAGE_RECOVERED',
    'PLAYED_ON',
    'PAGE_HIDDEN',
    'PAGE_SHOWN',
    'INSTALL_OFFERED',
    'INSTALLED',
    'OFFLINE_READY',
    'UPDATE_READY',
    'ASK_ABOUT_LINK',
    'VISIT_PAST',
  ],
  payloads: {
    OPEN_DIALOG: (snapshot: AppSnapshot) => ({ dialog: oneOf(listDialogs(snapshot)) }),
    PREFER: () => ({
      preferences: someOf({
        theme: oneOf(THEMES),
        sound: flag(),
        language: text(20),
        sawWalkthrough: flag(),
      }),
    }),
    PROBLEM: () => ({ problem: v.strictObject({ code: oneOf(['example']) }, t('expected.object')) }),
    CRASH: () => ({ error: text(200) }),
  },
  samples: {
    OPEN_DIALOG: (snapshot: AppSnapshot): Samples =>
      listDialogs(snapshot).map((dialog) => ({ label: dialog, event: { type: 'OPEN_DIALOG', dialog } })),
    PREFER: (): Samples =>
      THEMES.map((theme) => ({ label: theme, event: { type: 'PREFER', preferences: { theme } } })),
    PROBLEM: (): Samples => [{ label: '', event: { type: 'PROBLEM', problem: { code: 'example' } } }],
    CRASH: (): Samples => [{ label: '', event: { type: 'CRASH', error: t('crashed') } }],
  },
  // A game's save passes through the app as it loads and as it is erased, and so do the levels in a link and in the statistics.
  isSecret: (path) => passesThrough(path, 'save', 'unsavedRound', 'before', 'after', 'solution', 'idea'),
}

export default { app, statistics: { title: () => t('actor.statistics'), internal: 'all' } } satisfies Guides
