import { t } from '#locales/visualizer.ts'
import type { FindSource } from '../host.ts'
import type { Refusal } from './explain.ts'

/** The reason in whole sentences, with what each false guard asks for if its source says so. */
export function describeRefusal(refusal: Refusal, findSource?: FindSource): string {
  if (refusal.code === 'ignored') return t('refusal.ignored', refusal)
  if (refusal.code !== 'guardsFalse') return t(`refusal.${refusal.code}`)
  const sentences = refusal.verdicts.map(({ guard }) => {
    const condition = findSource?.({ kind: 'guard', id: guard.id })?.description
    return condition
      ? t('refusal.guardWithCondition', { guard: guard.name, condition })
      : t('refusal.guard', { guard: guard.name })
  })
  return [...new Set(sentences)].join(' ')
}
