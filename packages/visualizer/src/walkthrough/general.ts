import type { WalkthroughStep } from '../host.ts'
import type { Track } from '../recorder/track.ts'
import { t } from '../text/panel.ts'

/** The walk-through for an actor whose guide has none. */
export function generalSteps({ kind }: Track, hasPast: boolean): WalkthroughStep[] {
  const history: WalkthroughStep = {
    text: t('walkthrough.history'),
    task: hasPast ? t('walkthrough.dragHistory') : undefined,
    pointsAt: 'history',
  }
  if (kind !== 'machine') return [history]
  return [
    { text: t('walkthrough.states'), pointsAt: 'state' },
    { text: t('walkthrough.events'), task: t('walkthrough.sendEvent'), pointsAt: 'event' },
    { text: t('walkthrough.guards'), task: t('walkthrough.openGuard'), pointsAt: 'guard' },
    history,
  ]
}
