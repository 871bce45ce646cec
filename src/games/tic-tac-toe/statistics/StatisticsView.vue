<script setup lang="ts">
import { computed } from 'vue'
import { gamesOn, type Summary } from '../../../../machines/tic-tac-toe/summary.ts'
import BoardStatistics from './BoardStatistics.vue'

const { summary } = defineProps<{ summary: Summary }>()

const boards = computed(() => [...summary].sort(([, a], [, b]) => gamesOn(b) - gamesOn(a)))
const games = computed(() => boards.value.reduce((sum, [, board]) => sum + gamesOn(board), 0))
</script>

<template>
  <p class="total">
    <span>Games played</span> <strong>{{ games.toLocaleString() }}</strong>
  </p>
  <BoardStatistics v-for="[id, board] in boards" :id :key="id" :board />
  <p class="legend">
    {{
      games === 0
        ? 'Finish a game and it will show up here.'
        : 'A streak is wins in a row, and Best the longest. An assisted game used undo or a hint.'
    }}
  </p>
</template>

<style scoped>
.total strong {
  margin-left: 0.3em;
  font-size: 1.8rem;
  line-height: 1;
}

.legend {
  color: var(--ink-soft);
  font-size: 0.85rem;
}
</style>
