<script setup lang="ts">
import { computed } from 'vue'
import { levelNote, levelTitle } from '../text/describe/game.ts'
import { t } from '../text/game.ts'
import { readPosition } from '#machines/rulebound/engine/position.ts'
import QuickGame from '#ui/quick/QuickGame.vue'
import PlayControls from './PlayControls.vue'
import PlayField from './PlayField.vue'
import PlayMessage from './PlayMessage.vue'
import RuleList from './RuleList.vue'
import { useLevel } from './useLevel.ts'

const { level, board, position, moveCount, best, isText } = useLevel()
const rules = computed(() => readPosition(board.value, position.value).rules)
const stats = computed(() => [
  { label: t('play.moves'), value: moveCount.value },
  { label: t('play.best'), value: best.value ?? '–' },
])
</script>

<template>
  <QuickGame
    class="puzzle"
    :class="{ 'as-text': isText }"
    :title="t('title')"
    :heading="levelTitle(level)"
    :instructions="levelNote(level)"
    :stats
  >
    <template #aside><RuleList :rules /></template>
    <PlayField />
    <PlayMessage />
    <template #controls><PlayControls /></template>
  </QuickGame>
</template>

<style scoped>
/* These rules rearrange QuickGame's header, to make room for the list of rules. */
.quick.puzzle > :deep(header) {
  align-content: start;
}

.quick.puzzle > :deep(header h2) {
  display: -webkit-box;
  align-self: center;
  line-height: 1.15;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

@container stage (aspect-ratio < 5 / 4) {
  .quick.puzzle > :deep(header) {
    grid-template: minmax(var(--control), auto) / minmax(0, 1fr) auto;
  }

  .quick.puzzle > :deep(header h2) {
    -webkit-line-clamp: 2;
  }

  .quick.puzzle > :deep(header > p) {
    grid-column: 1 / -1;
  }

  .quick.puzzle :deep(.stats) {
    grid-area: 1 / 2;
  }

  .quick.puzzle :deep(.stats li) {
    padding-block: 0.1rem;
  }

  .quick.puzzle.as-text > :deep(header > :not(h2)) {
    display: none;
  }
}

/* The figures sit under the shell's buttons, and must clear their shadows. */
@container stage (aspect-ratio < 5 / 4) and (height >= 44rem) {
  .quick.puzzle {
    padding-top: 0.7rem;
  }
}

/* The heading shares its line with the shell's buttons. */
@container stage (aspect-ratio < 5 / 4) and (height < 44rem) {
  .quick.puzzle > :deep(header h2) {
    grid-column: 1 / -1;
    margin-inline-end: calc(3 * var(--control) + 1.2rem);
  }

  .quick.puzzle > :deep(header > p) {
    grid-column: 1;
  }

  .quick.puzzle :deep(.stats) {
    grid-area: 2 / 2;
  }
}

@container stage (aspect-ratio >= 5 / 4) {
  .quick.puzzle {
    --side: clamp(8.8rem, 17.5cqw, 16rem);
  }

  .quick.puzzle > :deep(header) {
    grid-template-rows: auto auto auto minmax(0, 1fr);
    padding-top: calc(var(--control) + clamp(0rem, 20cqh - 5rem, 8rem));
  }
}
</style>
