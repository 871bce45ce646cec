import { isCrash } from '../explain/explain.ts'
import { innermostStates } from '../explain/states.ts'
import type { Moment } from '../recorder/track.ts'
import { t } from '../text/panel.ts'

/** What happened in a moment, in one sentence. `reason` says why its event was refused, if it was. */
export function captionOf(
  moment: Moment,
  event: string,
  reason: string | undefined,
  hasChart: boolean,
): string {
  const { before, after, isRestored } = moment
  const states = innermostStates(after, before).join(', ')
  const values = { event, states, reason }
  if (reason) return t('caption.refused', values)
  if (isCrash(moment)) return t(before ? 'caption.crashed' : 'caption.crashedAtStart', values)
  if (after.status === 'stopped') return t('caption.stopped')
  if (isRestored && !moment.isRebuilt) return t(states ? 'caption.restoredIn' : 'caption.restored', values)
  if (!before)
    return t(!hasChart ? 'caption.actorStarted' : states ? 'caption.startedIn' : 'caption.started', values)
  if (states) return t('caption.moved', values)
  if (after.status === 'done') return t('caption.done', values)
  return t(hasChart ? 'caption.stayed' : 'caption.received', values)
}
