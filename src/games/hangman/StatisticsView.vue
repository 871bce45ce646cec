<script setup lang="ts">
import { describeWordLevel } from '#locales/describe/words.ts'
import { t } from './text/game.ts'
import type { Scores } from '#machines/core/scores.ts'
import ScoresView from '#ui/quick/ScoresView.vue'

defineProps<{ summary: Scores }>()
</script>

<template>
  <ScoresView :summary :best-heading="t('bestStreak')" :describe-level="describeWordLevel" />
</template>
