<script setup lang="ts">
import { computed, onBeforeUnmount } from 'vue'
import type { AppActor } from '#machines/app/machine.ts'
import { tabNote } from '#storage/tab.ts'
import StatechartPanel from '#visualizer/StatechartPanel.vue'
import type { GameSession } from './session.ts'

const { app, session } = defineProps<{ app: AppActor; session: GameSession | null }>()

const subjects = computed(() => [
  ...(session ? [{ id: session.entry.id, title: 'Game', actor: session.actor }] : []),
  { id: 'app', title: 'App', actor: app },
])

// The panel is still there after a reload, which is how an edited machine is redrawn in development.
tabNote('chart', 'shown')
onBeforeUnmount(() => {
  tabNote('chart', '')
  if (document.activeElement?.closest('.statechart')) document.getElementById('chart-button')?.focus()
})
</script>

<template>
  <StatechartPanel :subjects style="grid-area: panel" />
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
