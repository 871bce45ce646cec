<script setup lang="ts">
import { t } from './text/game.ts'
import { toScoreRows, type LocalScores } from '#machines/choices/format.ts'
import GamesPlayed from '#ui/GamesPlayed.vue'
import ScoresTable from './ScoresTable.vue'

defineProps<{ summary: LocalScores }>()
</script>

<template>
  <GamesPlayed :count="summary.games" />
  <ScoresTable v-if="summary.top.length > 0" class="figures" :rows="toScoreRows(summary)" />
  <p>{{ t('scores.localOnly') }}</p>
</template>

<style src="#ui/figures.css" />
