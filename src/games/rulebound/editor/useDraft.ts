import { computed, type Ref } from 'vue'
import { findKept, findOriginal, nameCopy } from '#machines/rulebound/library.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'

/** The editor's draft, and how it stands to the player's own levels. */
export function useDraft(): {
  draft: Readonly<Ref<Level>>
  /** The kept level that Keep would replace. */
  original: Readonly<Ref<Level | undefined>>
  isKept: Readonly<Ref<boolean>>
  /** Puts another level in the editor. */
  load: (level: Level) => void
  keepCopy: () => void
} {
  const { snapshot, send } = useRulebound()
  const { library } = useProgress()
  const draft = computed(() => snapshot.value.context.editor.draft)
  const kept = computed(() => findKept(library.value, draft.value))
  const original = computed(() => findOriginal(library.value, draft.value))
  return {
    draft,
    original,
    isKept: computed(() => kept.value !== undefined),
    load: (level) => send({ type: 'LOAD', level, original: kept.value ?? original.value }),
    keepCopy: () => send({ type: 'KEEP', copyName: nameCopy(library.value, draft.value) }),
  }
}
