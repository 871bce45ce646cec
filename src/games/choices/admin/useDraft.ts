import { computed, shallowReactive, watchEffect, type ComputedRef } from 'vue'
import type { StoredQuestion } from '#machines/choices/rules/question.ts'
import type { SetDraft } from '#machines/choices/teacher/question-form.ts'
import { UnsavedWork } from './unsavedWork.ts'

interface Work {
  draft: SetDraft
  /** The stored question as it was when the draft was begun. */
  basedOn: StoredQuestion | undefined
}

const drafts = new UnsavedWork<Work>()

interface KeptDraft extends Work {
  isChanged: ComputedRef<boolean>
  /** Whether the form opened with what an earlier one left unsaved. */
  isRestored: boolean
  forget: () => void
}

/** What is typed in a question form. Until it is forgotten, the next form with the same `key` starts with it. */
export function useDraft(key: string, start: Work): KeptDraft {
  const kept = drafts.get(key)
  const { basedOn } = kept ?? start
  const draft = shallowReactive({ ...(kept ?? start).draft })
  const isChanged = computed(() => JSON.stringify(draft) !== JSON.stringify(start.draft))
  watchEffect(() => drafts.set(key, isChanged.value ? { draft: { ...draft }, basedOn } : undefined))
  return {
    draft,
    basedOn,
    isChanged,
    isRestored: kept !== undefined,
    forget: () => drafts.set(key, undefined),
  }
}
