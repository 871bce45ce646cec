<script setup lang="ts">
import { computed } from 'vue'
import type { Word } from '../layout/rows.ts'
import { useWord } from './useWord.ts'

const { word } = defineProps<{ word: Omit<Word, 'width'> }>()
const { label, classes, isChosen, choose } = useWord(computed(() => word))
</script>

<template>
  <button type="button" :class="classes" :aria-label="label" :aria-pressed="isChosen" @click="choose">
    <bdi lang="en">{{ word.text }}</bdi>
  </button>
</template>

<style scoped>
button {
  min-width: 24px;
  min-height: 24px;
  margin-inline: -3px;
  padding-inline: 3px;
  border-radius: 5px;

  &:hover {
    background: var(--viz-accent-wash);
  }
}

.state,
.transition {
  color: var(--word-ink, var(--viz-ink));
}

.state {
  font-size: 14px;
  font-weight: 600;
}

.guard {
  color: var(--word-ink, var(--viz-accent));
}

.taken {
  color: var(--word-ink, var(--viz-taken));
  text-decoration: underline;
}

button.selected {
  background: var(--viz-accent);
  color: var(--viz-on-accent);
}

button.blocked {
  background: var(--viz-no);
  color: var(--viz-surface);
  text-decoration: line-through;
}
</style>
