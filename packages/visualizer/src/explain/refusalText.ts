import type { AnyMachineSnapshot } from 'xstate'
import type { FindSource } from '../chart/model.ts'
import { INLINE_GUARD } from '../chart/names.ts'
import type { ActorGuide } from '../host.ts'
import type { Moment } from '../recorder/track.ts'
import { t } from '../text/panel.ts'
import { explainMoment } from './explain.ts'
import type { Refusal } from './explanation.ts'

/** The reason in whole sentences. With sources, it quotes the comment that says what each false guard requires. */
export function describeRefusal(refusal: Refusal, findSource?: FindSource): string {
  if (refusal.code === 'ignored') return t('refusal.ignored', refusal)
  if (refusal.code !== 'guardsFalse') return t(`refusal.${refusal.code}`)
  const sentences = refusal.verdicts.map(({ guard }) => {
    if (guard.name.startsWith(INLINE_GUARD)) return t('refusal.inlineGuard')
    const condition = findSource?.({ kind: 'guard', id: guard.id })?.description
    return condition
      ? t('refusal.guardWithCondition', { guard: guard.name, condition })
      : t('refusal.guard', { guard: guard.name })
  })
  return [...new Set(sentences)].join(' ')
}

/** Why a moment's event was refused, if it was, in as much detail as the page can give. */
export function describeRefusedMoment(
  moment: Moment,
  guide: ActorGuide,
  findSource?: FindSource,
): string | undefined {
  const { refusal } = explainMoment(moment)
  if (!refusal) return undefined
  const cause =
    refusal.code === 'guardsFalse'
      ? guide.whyRefused?.(moment.event, moment.after as AnyMachineSnapshot)
      : undefined
  return cause ? `${describeRefusal(refusal)} ${cause}` : describeRefusal(refusal, findSource)
}
