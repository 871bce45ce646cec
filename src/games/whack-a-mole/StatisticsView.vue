<script setup lang="ts">
import { formatPercent } from '#locales/describe/quick.ts'
import { t } from './text/game.ts'
import type { Scores } from '#machines/core/scores.ts'
import { PACES } from '#machines/whack-a-mole/rules/moles.ts'
import ScoresView from '#ui/quick/ScoresView.vue'

defineProps<{ summary: Scores }>()

function describePace(level: string): string {
  const pace = PACES.find(({ id }) => id === level)
  return pace ? t(`pace.${pace.id}`) : level
}
</script>

<template>
  <ScoresView
    :summary
    :best-heading="t('topScore')"
    :describe-level="describePace"
    :format-score="formatPercent"
  />
</template>
