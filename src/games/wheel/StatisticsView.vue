<script setup lang="ts">
import { formatMoney } from '#locales/describe/quick.ts'
import { t } from './text/game.ts'
import type { Scores } from '#machines/core/scores.ts'
import ScoresView from '#ui/quick/ScoresView.vue'

defineProps<{ summary: Scores }>()
</script>

<template>
  <ScoresView
    :summary
    :best-heading="t('bestBalance')"
    :describe-level="() => t('level')"
    :format-score="formatMoney"
  />
</template>
