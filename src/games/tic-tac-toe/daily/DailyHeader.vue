<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/daily.ts'
import { describePuzzle, formatDay } from '../text/describe/daily.ts'
import { puzzleNumber } from '#machines/tic-tac-toe/daily/attempt.ts'
import { weekday } from '#machines/tic-tac-toe/daily/days.ts'
import PuzzleHeader from '../puzzle/PuzzleHeader.vue'
import { useDaily } from './useDaily.ts'

const { day, puzzles } = useDaily()
const date = computed(() => formatDay(day.value, { weekday: 'short', day: 'numeric', month: 'short' }))
const step = computed(() => weekday(day.value) + 1)
</script>

<template>
  <PuzzleHeader :title="t('title')" :subtitle="t('heading', { number: puzzleNumber(day), date })">
    <span class="meter" role="img" :aria-label="t('difficultyScale', { step, steps: 7 })">
      <i v-for="bar in 7" :key="bar" :class="{ lit: bar <= step }" :style="{ '--bar': bar }" />
    </span>
    {{ t('kind', describePuzzle(puzzles, day)) }}
  </PuzzleHeader>
</template>

<style scoped>
.meter {
  display: flex;
  align-items: baseline;
  gap: 0.12em;
}

i {
  width: 0.26em;
  height: calc(0.25em + var(--bar) * 0.1em);
  border-radius: 0.1em;
  background: currentColor;
  opacity: 0.2;
  forced-color-adjust: preserve-parent-color;

  &.lit {
    opacity: 1;
  }
}
</style>
