<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#locales/rulebound.ts'
import { withOwnId } from '#machines/rulebound/rules/level.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'

const { snapshot, summary } = useRulebound()
const { findBest } = useProgress()
const draft = computed(() => snapshot.value.context.editor.draft)

const moves = computed(() => draft.value.solution?.length ?? findBest(withOwnId(draft.value)))
const isKept = computed(() => {
  const { id, name, map } = draft.value
  const kept = summary.value?.kept.get(id)
  return kept?.name === name.trim() && kept.map.join() === map.join()
})
</script>

<template>
  <span role="status">
    {{ moves ? t('won.plain', { moves }) : t('editor.notWon') }}
    {{ t(isKept ? 'editor.kept' : 'editor.notKept') }}
  </span>
</template>
