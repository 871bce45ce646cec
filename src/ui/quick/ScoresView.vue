<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber } from '#locales/i18n.ts'
import { t } from '#locales/quick.ts'
import type { Scores } from '#machines/core/scores.ts'
import GamesPlayed from '../GamesPlayed.vue'

const { summary, formatScore = formatNumber } = defineProps<{
  summary: Scores
  /** The heading of the column of best scores. */
  bestHeading: string
  /** Names a level, given the id that its scores are stored under. */
  describeLevel: (id: string) => string
  formatScore?: (score: number) => string
}>()

const games = computed(() => [...summary.values()].reduce((sum, level) => sum + level.games, 0))
</script>

<template>
  <GamesPlayed :count="games" />
  <table v-if="summary.size > 0" class="figures">
    <thead>
      <tr>
        <th scope="col">{{ t('statistics.level') }}</th>
        <th scope="col">{{ t('statistics.played') }}</th>
        <th scope="col">{{ bestHeading }}</th>
        <th scope="col">{{ t('statistics.lately') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="[level, scores] in summary" :key="level">
        <th scope="row">{{ describeLevel(level) }}</th>
        <td>{{ formatNumber(scores.games) }}</td>
        <td>
          <strong>{{ formatScore(scores.best) }}</strong>
        </td>
        <td>
          <svg
            viewBox="0 0 20 1"
            preserveAspectRatio="none"
            role="img"
            :aria-label="scores.recent.map((score) => formatScore(score)).join(', ')"
          >
            <path
              v-for="(score, index) in scores.recent"
              :key="index"
              :d="`M${index + 0.5} 1v${-Math.max(0.05, score / Math.max(1, scores.best))}`"
            />
          </svg>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style src="../figures.css" />

<style scoped>
/* The bars give way, so that no word has to be broken. */
table {
  overflow-wrap: normal;
}

svg {
  display: block;
  width: min(11rem, 24vw);
  height: 1.7rem;
  stroke: var(--accent);
  stroke-width: 0.75;
}
</style>
