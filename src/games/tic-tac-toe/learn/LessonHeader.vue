<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/learn.ts'
import { t as lessons } from '../text/lessons.ts'
import { LESSONS, STEPS } from '#machines/tic-tac-toe/learn/lessons.ts'
import { countPassed } from '#machines/tic-tac-toe/learn/progress.ts'
import PuzzleHeader from '../puzzle/PuzzleHeader.vue'
import StarRow from '../puzzle/StarRow.vue'
import { useLearn } from './useLearn.ts'

const { snapshot } = useLearn()
const isOpen = computed(() => snapshot.value.matches('open'))
const lesson = computed(() => snapshot.value.context.lesson)
const stars = computed(() => ({
  count: countPassed(snapshot.value.context.progress, lesson.value),
  total: STEPS[lesson.value],
}))
const subtitle = computed(() =>
  t('heading', { number: LESSONS.indexOf(lesson.value) + 1, total: LESSONS.length }),
)
</script>

<template>
  <PuzzleHeader :title="lessons('title')" :subtitle="isOpen ? subtitle : ''">
    <template v-if="isOpen">
      <strong>{{ lessons(`name.${lesson}`) }}</strong>
      <StarRow :count="stars.count" :out-of="stars.total" role="img" :aria-label="t('stars', stars)" />
    </template>
  </PuzzleHeader>
</template>

<style scoped>
strong {
  align-self: center;
  font-size: 1.15em;
}

.stars {
  align-self: center;
  font-size: 1.6em;

  :deep(svg:has(.earned)) {
    animation: spin-in 0.6s cubic-bezier(0.3, 2.4, 0.6, 1);
  }
}
</style>
