<script setup lang="ts">
import { computed } from 'vue'
import type { Scores } from '#machines/core/scores.ts'
import GamesPlayed from '../GamesPlayed.vue'

const { summary, show = (score: number) => score.toLocaleString() } = defineProps<{
  summary: Scores
  best: string
  show?: (score: number) => string
}>()

const games = computed(() => [...summary.values()].reduce((sum, level) => sum + level.games, 0))
</script>

<template>
  <GamesPlayed :count="games" />
  <table v-if="summary.size > 0" class="figures">
    <thead>
      <tr>
        <th scope="col">Level</th>
        <th scope="col">Played</th>
        <th scope="col">{{ best }}</th>
        <th scope="col">Lately</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="[level, scores] in summary" :key="level">
        <th scope="row">{{ level }}</th>
        <td>{{ scores.games.toLocaleString() }}</td>
        <td>
          <strong>{{ show(scores.best) }}</strong>
        </td>
        <td>
          <svg
            viewBox="0 0 20 1"
            preserveAspectRatio="none"
            role="img"
            :aria-label="scores.recent.map(show).join(', ')"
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
tbody th::first-letter {
  text-transform: uppercase;
}

svg {
  display: block;
  width: min(11rem, 24vw);
  height: 1.7rem;
  stroke: var(--accent);
  stroke-width: 0.75;
}
</style>
