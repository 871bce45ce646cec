<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/dialogs.ts'
import { countGames } from '#machines/tic-tac-toe/players.ts'
import type { Summary } from '#machines/tic-tac-toe/summary.ts'
import BoardStatistics from './BoardStatistics.vue'
import GamesPlayed from '#ui/GamesPlayed.vue'

const { summary } = defineProps<{ summary: Summary }>()

const boards = computed(() =>
  [...summary.boards].sort(([, a], [, b]) => countGames(b.endings) - countGames(a.endings)),
)
const games = computed(() => boards.value.reduce((sum, [, board]) => sum + countGames(board.endings), 0))
</script>

<template>
  <GamesPlayed :count="games" />
  <BoardStatistics v-for="[id, board] in boards" :id :key="id" :board />
  <p v-if="games > 0" class="legend">
    {{ t('statistics.legend') }}
  </p>
</template>

<style scoped>
.legend {
  color: var(--ink-soft);
  font-size: 0.85rem;
}
</style>
