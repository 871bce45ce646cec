<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/lessons.ts'
import { findLessonForLoss } from '#machines/tic-tac-toe/learn/ideas.ts'
import type { Round } from '#machines/tic-tac-toe/round.ts'
import { useScreens } from '../useTicTacToe.ts'
import LessonPicture from './LessonPicture.vue'

const { round } = defineProps<{ round: Round }>()

const screens = useScreens()
const lesson = computed(() => findLessonForLoss(round))
const label = computed(() => lesson.value && t('offer', { lesson: t(`name.${lesson.value}`) }))
</script>

<template>
  <button
    v-if="lesson"
    class="button"
    :aria-label="label"
    @click="screens.send({ type: 'GO', address: { screen: 'learn', lesson } })"
  >
    <LessonPicture :lesson />
    <span class="whole">{{ label }}</span>
    <span class="short">{{ t('title') }}</span>
  </button>
</template>

<style scoped>
.button {
  padding: 0 0.5em;
  line-height: 1.05;
  white-space: normal;
}

.picture {
  flex: none;
  font-size: 2.2em;
}

.short {
  display: none;
}

/* A short, upright window has no room for it under the comment, but has some beside the board. */
@container stage (aspect-ratio < 1) and (height < 33rem) and (width >= 20rem) {
  .button {
    position: absolute;
    grid-area: board;
    inset-block-end: 0.2rem;
    inset-inline-end: 0.4rem;
    flex-direction: column;
    gap: 0.2em;
    width: min(4.5rem, (100cqw - var(--board)) / 2 - 0.7rem);
    height: auto;
    padding: 0.5em 0;
    font-size: var(--small-text);
  }

  .whole {
    display: none;
  }

  .short {
    display: block;
  }
}
</style>
