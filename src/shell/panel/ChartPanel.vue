<script setup lang="ts">
import { computed } from 'vue'
import StatechartPanel from '#visualizer/StatechartPanel.vue'
import { useApp } from '../useApp.ts'
import { appSubject, childSubjects, gameSubject } from './subjects.ts'

defineEmits<{ close: [] }>()

const { actor, snapshot } = useApp()
const game = computed(() => snapshot.value.context.game)
const subjects = computed(() => [
  ...(game.value ? [gameSubject(game.value), ...childSubjects(game.value)] : []),
  appSubject(actor),
])
</script>

<template>
  <StatechartPanel :subjects style="grid-area: panel" @close="$emit('close')" />
</template>

<style>
@layer shell {
  .shell:has(> .statechart) {
    grid-template: 'problems problems' auto 'stage panel' minmax(0, 1fr) / minmax(20rem, 29.5fr) minmax(
        0,
        70.5fr
      );

    @media (aspect-ratio < 5 / 4) or (width < 38em) {
      grid-template: 'problems' auto 'stage' minmax(23rem, 54fr) 'panel' minmax(20rem, 46fr) / 100%;
    }
  }
}
</style>
