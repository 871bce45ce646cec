<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/game.ts'
import { toOwnLevel } from '#machines/rulebound/files.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'
import { useDraft } from './useDraft.ts'

const { isSummaryStored } = useRulebound()
const { withSolution } = useProgress()
const { draft, isKept } = useDraft()

// The solution is replayed, because an older save may hold one that belonged to another map.
const moves = computed(() => withSolution(toOwnLevel(draft.value)).solution?.length)
const keeping = computed(() => {
  if (!isKept.value) return 'notKept'
  return isSummaryStored.value ? 'kept' : 'notStored'
})
</script>

<template>
  <span role="status">
    {{ moves ? t('won.plain', { moves }) : t('editor.notWon') }}
    {{ t(`editor.${keeping}`) }}
  </span>
</template>
