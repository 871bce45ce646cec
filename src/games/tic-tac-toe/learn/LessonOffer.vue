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
</script>

<template>
  <button
    v-if="lesson"
    class="button"
    @click="screens.send({ type: 'GO', address: { screen: 'learn', lesson } })"
  >
    <LessonPicture :lesson />{{ t('offer', { lesson: t(`name.${lesson}`) }) }}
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
</style>
