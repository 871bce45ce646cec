import { t as common } from '#locales/common.ts'
import { t } from '../text/learn.ts'
import type { LearnSnapshot } from '#machines/tic-tac-toe/learn/machine.ts'
import type { LearnEvent } from '#machines/tic-tac-toe/learn/setup.ts'
import { AGAIN, BULB } from '#ui/icons.ts'
import type { PuzzleAction } from '../puzzle/actions.ts'
import { EYE, SKIP } from './icons.ts'

type Action = PuzzleAction<LearnEvent>

export function listActions(snapshot: LearnSnapshot): Action[] {
  const { lesson } = snapshot.context
  if (snapshot.hasTag('over'))
    return [{ label: t('action.repeat'), icon: AGAIN, event: { type: 'CHOOSE_LESSON', lesson } }]
  return [
    snapshot.can({ type: 'TRY_AGAIN' })
      ? { label: common('tryAgain'), icon: AGAIN, event: { type: 'TRY_AGAIN' } }
      : { label: t('action.hint'), icon: BULB, event: { type: 'HINT' } },
    snapshot.can({ type: 'SKIP' })
      ? { label: t('action.skip'), icon: SKIP, event: { type: 'SKIP' } }
      : { label: t('action.showMe'), icon: EYE, event: { type: 'SHOW_ME' } },
  ]
}
