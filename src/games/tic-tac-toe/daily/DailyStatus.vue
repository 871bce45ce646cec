<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/daily.ts'
import { findDefender } from '#machines/tic-tac-toe/daily/attempt.ts'
import { puzzleFor } from '#machines/tic-tac-toe/daily/puzzles/index.ts'
import { countStars } from '#machines/tic-tac-toe/daily/records.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { hasStones } from '../board/geometry.ts'
import PuzzleStatus from '../puzzle/PuzzleStatus.vue'
import StarRow from '../puzzle/StarRow.vue'
import { presentStatus, solverMark } from './present.ts'
import { useDaily } from './useDaily.ts'

const { snapshot, day, puzzles } = useDaily()
const stars = computed(() => countStars(snapshot.value.context.attempt))
</script>

<template>
  <PuzzleStatus
    :status="presentStatus(snapshot)"
    :mark="solverMark(puzzles, day)"
    :has-stone="hasStones(rulesFor(puzzleFor(puzzles, day).board))"
    :defender="findDefender(day)"
    :is-celebrating="snapshot.matches({ open: { puzzle: { solved: 'justNow' } } })"
  >
    <StarRow
      v-if="snapshot.matches({ open: { puzzle: 'solved' } })"
      class="result"
      :count="stars"
      role="img"
      :aria-label="t('stars', { count: stars })"
    />
  </PuzzleStatus>
</template>

<style scoped>
.result {
  font-size: 2.1em;

  @container stage (height < 34rem) {
    font-size: 1.4em;
  }

  .celebrating & :deep(svg) {
    animation: spin-in 0.45s calc(var(--star) * 0.25s) backwards cubic-bezier(0.3, 1.6, 0.6, 1);
  }
}
</style>
