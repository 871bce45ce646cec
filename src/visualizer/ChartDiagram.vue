<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { t } from '#locales/visualizer-old.ts'
import AppIcon from '#ui/AppIcon.vue'
import { saveFile } from '#ui/download.ts'
import { DOWNLOAD } from '#ui/icons.ts'
import type { ChartState } from './chart.ts'
import { drawChart } from './drawing.ts'
import type { Layout } from './geometry.ts'
import { useViewport } from './viewport.ts'

const { chart, layout, active, taken } = defineProps<{
  chart: ChartState
  layout: Layout
  active: string[]
  taken: string[]
}>()

const drawing = computed(() => drawChart(chart, layout))
const { transform, fit, zoom, listeners } = useViewport()
const sheet = useTemplateRef('sheet')
const all = (selector: string): SVGElement[] => [
  ...(sheet.value?.querySelectorAll<SVGElement>(selector) ?? []),
]

watchPostEffect(() => {
  for (const state of all('[data-state-id]'))
    state.ariaCurrent = active.includes(state.dataset.stateId ?? '') ? 'true' : null
})
watchPostEffect(() => {
  for (const label of all('[data-transition]'))
    label.classList.toggle('taken', taken.includes(label.dataset.transition ?? ''))
  // The same transition taken twice running flashes twice.
  for (const animation of sheet.value?.getAnimations({ subtree: true }) ?? []) animation.currentTime = 0
})

const download = (): void =>
  saveFile(`${chart.name}.svg`, new Blob([drawing.value], { type: 'image/svg+xml' }))

const TOOLS = [
  { name: 'zoomIn', path: 'M5 12h14M12 5v14', run: () => zoom(1.25) },
  { name: 'zoomOut', path: 'M5 12h14', run: () => zoom(0.8) },
  { name: 'fit', path: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5', run: fit },
  { name: 'download', path: DOWNLOAD, run: download },
] as const
</script>

<template>
  <div class="diagram">
    <div class="frame" role="group" :aria-label="t('diagram.label')" tabindex="0" v-on="listeners">
      <!-- eslint-disable-next-line vue/no-v-html -- drawChart escapes every word, and none is a user's. -->
      <div ref="sheet" class="sheet" :style="{ transform }" v-html="drawing" />
    </div>
    <div class="diagram-tools">
      <button
        v-for="{ name, path, run } in TOOLS"
        :key="name"
        class="button"
        :aria-label="t(`diagram.${name}`)"
        :title="t(`diagram.${name}`)"
        @click="run"
      >
        <AppIcon :path />
      </button>
    </div>
  </div>
</template>

<style>
@layer shell {
  .diagram {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.2rem;

    .frame {
      overflow: clip;
      border-radius: var(--radius);
      cursor: grab;
      touch-action: none;
      user-select: none;
    }

    .sheet,
    .sheet svg {
      display: block;
      width: 100%;
      height: 100%;
    }

    .sheet svg {
      fill: var(--ink-soft);
    }

    .state rect {
      fill: light-dark(#5844c40d, #ffffff08);
      stroke: light-dark(#a79ad8, #6f65b5);
    }

    .state.leaf rect {
      fill: light-dark(#fff, #3b3572);
    }

    .name {
      fill: var(--ink);
    }

    .route,
    .tag {
      stroke: var(--ink-soft);
    }

    .state[aria-current] rect {
      fill: light-dark(#5844c417, #c3b5ff14);
      stroke: var(--accent);
      stroke-width: 2.5;
    }

    .state.leaf[aria-current] {
      rect {
        fill: #ffd45e;
        stroke: var(--gold-side);
      }

      text {
        fill: #2c2350;
      }
    }

    .taken {
      fill: var(--taken);
      font-weight: 600;
    }

    .arrow:has(.taken) {
      .route {
        stroke: var(--taken);
        stroke-width: 2.5;
        animation: flash 0.9s ease-out both;
      }

      .head {
        fill: var(--taken);
      }
    }

    .state .taken {
      paint-order: stroke;
      stroke: light-dark(var(--gold), #7a2a1c);
      stroke-width: 0;
      stroke-linejoin: round;
      animation: flash 0.9s ease-out both;
    }
  }

  .diagram-tools {
    display: flex;
    gap: 0.4rem;

    /* Up in the header, where there is room for them. */
    @container panel (width >= 52rem) {
      position: absolute;
      top: 0.6rem;
      left: 8.5rem;
    }
  }

  @keyframes flash {
    from {
      stroke-width: 9;
    }
  }
}
</style>
