import { t } from '#locales/visualizer-old.ts'
import type { AppEvent } from '#machines/app/events.ts'
import type { AppSnapshot } from '#machines/app/machine.ts'
import { THEMES } from '#machines/app/preferences.ts'
import type { Sample, Samples } from '#visualizer/subject.ts'
import { noSamples } from './guide.ts'

type AppSamples = Sample<AppEvent>[]

/** Only the browser, or the app itself, can truthfully send these. */
const NOT_OFFERED = [
  'STORAGE_READY',
  'NAVIGATE',
  'SUMMARY',
  'PREFERENCES_CHANGED',
  'STORAGE_RECOVERED',
  'PAGE_HIDDEN',
  'PAGE_SHOWN',
  'INSTALL_OFFERED',
  'UPDATE_READY',
  'ASK_ABOUT_LINK',
  'OPEN_DIALOG',
]

export const appSamples: Samples = {
  ...Object.fromEntries(NOT_OFFERED.map((type) => [type, noSamples])),
  PREFER: ({ context }: AppSnapshot): AppSamples =>
    THEMES.filter((theme) => theme !== context.preferences.theme).map((theme) => ({
      label: theme,
      event: { type: 'PREFER', preferences: { theme } },
    })),
  PROBLEM: (): AppSamples => [{ label: '', event: { type: 'PROBLEM', problem: { code: 'example' } } }],
  CRASH: (): AppSamples => [{ label: '', event: { type: 'CRASH', error: t('crashed') } }],
}
