import { t as common } from '#locales/common.ts'
import { t } from '../text/daily.ts'
import { findToday } from '#machines/tic-tac-toe/daily/attempt.ts'
import type { DailySnapshot } from '#machines/tic-tac-toe/daily/machine.ts'
import type { DailyEvent } from '#machines/tic-tac-toe/daily/setup.ts'
import { AGAIN, BULB, CALENDAR, UNDO } from '#ui/icons.ts'
import { SHARE } from '../friend/icons.ts'
import type { PuzzleAction } from '../puzzle/actions.ts'

type Action = PuzzleAction<DailyEvent>

/** The one thing to do next. */
function findNextAction(snapshot: DailySnapshot): Action {
  const can = (type: 'BACK' | 'TRY_AGAIN' | 'SHARE'): boolean => snapshot.can({ type })
  if (can('BACK')) return { label: t('action.back'), icon: UNDO, event: { type: 'BACK' } }
  if (can('TRY_AGAIN'))
    return { label: common('tryAgain'), icon: AGAIN, event: { type: 'TRY_AGAIN' }, isPrimary: true }
  if (can('SHARE'))
    return { label: t('action.share'), icon: SHARE, event: { type: 'SHARE' }, isPrimary: true }
  return { label: t('action.hint'), icon: BULB, event: { type: 'HINT' } }
}

export function listActions(snapshot: DailySnapshot): Action[] {
  const today = findToday(snapshot.context.now)
  const toToday: Action = { label: t('action.today'), event: { type: 'CHOOSE_DAY', day: today } }
  return [
    findNextAction(snapshot),
    { label: t('action.calendar'), icon: CALENDAR, event: { type: 'SHOW_CALENDAR' } },
    ...(snapshot.context.attempt.day === today ? [] : [toToday]),
  ]
}
