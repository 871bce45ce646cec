import { computed, type ComputedRef } from 'vue'
import { t } from '../text/diagram.ts'
import type { Word } from '../layout/rows.ts'
import { useMarks } from './marks.ts'

interface WordControl {
  label: ComputedRef<string>
  classes: ComputedRef<unknown[]>
  isBlocked: ComputedRef<boolean>
  isChosen: ComputedRef<boolean>
  choose: () => void
}

/** How a word is marked and named, in the diagram and in the list. */
export function useWord(word: ComputedRef<Omit<Word, 'width'>>): WordControl {
  const { marks, select, isSelected } = useMarks()
  const isAmong = (ids: string[]): boolean => ids.some((id) => id === word.value.transition?.id)
  const isTaken = computed(() => isAmong(marks.taken))
  const isBlocked = computed(() => word.value.part.kind === 'guard' && isAmong(marks.refused))
  const isChosen = computed(() => isSelected(word.value.part))

  const label = computed(() => {
    const { part, name, transition } = word.value
    if (part.kind !== 'transition' || !transition?.targets.length)
      return t(isBlocked.value ? 'part.blocked' : `part.${part.kind}`, { name })
    const to = transition.targets.map((path) => path || t('list.root')).join(', ')
    return t('part.arrow', { name, from: transition.source || t('anyState'), to })
  })

  const classes = computed(() => [
    word.value.part.kind,
    { taken: isTaken.value, blocked: isBlocked.value, selected: isChosen.value },
  ])

  return { label, classes, isBlocked, isChosen, choose: () => select(word.value.part) }
}
