import { computed, shallowReactive, watchEffect, type ComputedRef } from 'vue'
import type { SetDraft } from '#machines/choices/teacher/question-form.ts'
import { UnsavedWork } from './unsavedWork.ts'

const drafts = new UnsavedWork<SetDraft>()

interface KeptDraft {
  draft: SetDraft
  isChanged: ComputedRef<boolean>
  /** Whether the form opened with what an earlier one left unsaved. */
  isRestored: boolean
  forget: () => void
}

/** What is typed in a question form. Until it is forgotten, the next form with the same `key` starts with it. */
export function useDraft(key: string, start: SetDraft): KeptDraft {
  const kept = drafts.get(key)
  const draft = shallowReactive({ ...(kept ?? start) })
  const isChanged = computed(() => JSON.stringify(draft) !== JSON.stringify(start))
  watchEffect(() => drafts.set(key, isChanged.value ? { ...draft } : undefined))
  return { draft, isChanged, isRestored: kept !== undefined, forget: () => drafts.set(key, undefined) }
}
