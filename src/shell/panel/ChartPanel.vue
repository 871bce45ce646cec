<script setup lang="ts">
import 'crosshatch-visualizer/panel.css'
import { StatechartPanel, translateWith, type Host, type Past } from 'crosshatch-visualizer/panel'
import type { Recorder } from 'crosshatch-visualizer/recorder'
import { computed, onErrorCaptured } from 'vue'
import { currentLanguage, translate } from '#locales/i18n.ts'
import { t } from '#locales/panel.ts'
import { useApp } from '../useApp.ts'
import { guideFor } from './guides.ts'
import { layOut } from './layouts.ts'
import { loadSources } from './sources.ts'
import { usePast } from './usePast.ts'

defineProps<{ recorder: Recorder }>()
defineEmits<{ close: [] }>()
const chosenMoment = defineModel<Past>('past')

const { snapshot, send } = useApp()
const past = usePast(chosenMoment)
const isFull = computed(() => snapshot.value.matches({ panel: 'full' }))

translateWith((key, values) => translate(`visualizer.${key}`, values))

const host: Host = {
  isPure: true,
  layOut,
  loadSources,
  guide: guideFor,
  mainActor: () => snapshot.value.context.game?.actor,
  foldsTimeline: () => !isFull.value,
  footnote: () => (currentLanguage() === 'en' ? undefined : t('english')),
  walkthrough: {
    wasSeen: () => snapshot.value.context.preferences.sawWalkthrough ?? false,
    markSeen: () => send({ type: 'PREFER', preferences: { sawWalkthrough: true } }),
  },
}

// The app takes an error in a view for a crash of the game, which a fault in the panel is not.
onErrorCaptured((error) => {
  reportError(error)
  return false
})
</script>

<template>
  <div class="chart-panel" :class="{ full: isFull }">
    <StatechartPanel
      v-model:past="past"
      :recording="recorder"
      :host
      :is-full
      @close="$emit('close')"
      @toggle-full="send({ type: 'TOGGLE_FULL' })"
    />
  </div>
</template>

<style>
@layer shell {
  .chart-panel {
    position: relative;
    z-index: 1;
    display: grid;
    grid-area: panel;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    box-shadow: 0 0 1.2rem var(--shadow);
  }

  .shell:has(> .chart-panel) {
    grid-template:
      'problems panel' auto
      'stage panel' minmax(0, 1fr) / minmax(20rem, 29.5fr) minmax(0, 70.5fr);

    @media (aspect-ratio < 5 / 4) or (width < 38em) {
      grid-template: 'problems' auto 'stage' minmax(23rem, 46fr) 'panel' minmax(26rem, 54fr) / 100%;
    }
  }

  .shell:has(> .chart-panel.full) {
    grid-template: 'problems' auto 'stage' auto 'panel' minmax(0, 1fr) / 100%;
  }

  .over-chart {
    position: static;
    grid-area: stage;
    padding: 1rem;
  }
}
</style>
