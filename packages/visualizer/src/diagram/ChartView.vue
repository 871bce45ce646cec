<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { t } from '../text/diagram.ts'
import type { LayOut } from '../chart/layoutSource.ts'
import type { ChartPart, ChartState } from '../chart/model.ts'
import type { Finding } from '../check/finding.ts'
import VizButton from '../parts/VizButton.vue'
import FindingList from '../spotlight/FindingList.vue'
import { provideSpotlight } from '../spotlight/spotlight.ts'
import SpotlightBar from '../spotlight/SpotlightBar.vue'
import SpotlightButtons from '../spotlight/SpotlightButtons.vue'
import ChartDiagram from './ChartDiagram.vue'
import ChartLegend from './ChartLegend.vue'
import ChartList from './ChartList.vue'
import { provideMarks } from './marks.ts'
import ZoomButtons from './ZoomButtons.vue'

const props = defineProps<{
  chart: ChartState
  layOut: LayOut
  laysOutAnyChart?: boolean
  unfoldsOnEntry?: boolean
  findings: Finding[]
  /** The paths of the active states. */
  active: string[]
  /** The ids of the transitions that the moment shown took. */
  taken: string[]
  /** The ids of the transitions whose guard refused that moment's event. */
  refused: string[]
  /** This changes with each moment, so that an arrow that is taken twice flashes twice. */
  pulse: number
  selected?: ChartPart
}>()
const emit = defineEmits<{ select: [part: ChartPart] }>()

provideMarks(props, (part) => emit('select', part))

const spotlight = provideSpotlight(props)
/** The part in focus is drawn by itself where it can be laid out. Elsewhere the rest of the chart is dimmed. */
const drawnFocus = computed(() => (props.laysOutAnyChart ? spotlight.focus : undefined))

const hasFindingsOpen = ref(false)
const wantsDetails = ref<boolean>()
/** A machine with no states has nothing to show but its details. */
const hasDetails = computed(() => wantsDetails.value ?? props.chart.children.length === 0)
const isList = ref(false)
const hasLegend = ref(false)
const failure = ref<string>()
watch([() => props.chart, drawnFocus, hasDetails, isList], () => (failure.value = undefined))

const diagram = useTemplateRef('diagram')
const toolbar = useTemplateRef('toolbar')
function closeLegend(): void {
  hasLegend.value = false
  toolbar.value?.querySelector<HTMLElement>('[aria-expanded]')?.focus()
}

function closeFindings(): void {
  hasFindingsOpen.value = false
  toolbar.value?.querySelector<HTMLElement>('[data-part="findings"]')?.focus()
}

function leaveFocus(): void {
  spotlight.focusOn()
  toolbar.value?.querySelector<HTMLElement>('[data-part="focus"]')?.focus()
}
</script>

<template>
  <div class="chart-view">
    <div ref="toolbar" class="toolbar">
      <VizButton :pressed="`${hasDetails}`" @click="wantsDetails = !hasDetails">{{
        t('tools.details')
      }}</VizButton>
      <VizButton :pressed="`${isList}`" @click="isList = !isList">{{ t('tools.list') }}</VizButton>
      <VizButton :aria-expanded="hasLegend" @click="hasLegend = !hasLegend">{{
        t('tools.legend')
      }}</VizButton>
      <SpotlightButtons v-model="hasFindingsOpen" />
      <div class="more"><ZoomButtons v-if="diagram" :control="diagram.control" /></div>
    </div>
    <FindingList v-if="hasFindingsOpen && findings.length > 0" @close="closeFindings" />
    <SpotlightBar :root-name="chart.name" @leave-focus="leaveFocus" />
    <div class="canvas" data-part="chart">
      <ChartLegend v-if="hasLegend" @close="closeLegend" />
      <ChartList v-if="isList || failure !== undefined" :chart="spotlight.focus?.chart ?? chart" :has-details>
        <p v-if="failure !== undefined" role="alert">{{ t('failed', { reason: failure }) }}</p>
      </ChartList>
      <ChartDiagram
        v-else
        ref="diagram"
        :key="drawnFocus?.path"
        :chart="drawnFocus?.chart ?? chart"
        :lay-out
        :has-details
        :unfolds-on-entry
        @fail="failure = $event"
      />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.chart-view {
  display: flex;
  flex-direction: column;
}

.toolbar,
.more {
  display: flex;
  align-items: center;
  gap: 4px;
}

.toolbar {
  flex-wrap: wrap;
  padding: 3px 6px;
  border-block-end: 1px solid var(--viz-line);
  background: var(--viz-canvas);
}

.more {
  margin-inline-start: auto;
}

.canvas {
  position: relative;
  flex: 1;
  background: var(--viz-canvas);
  contain: size;
  isolation: isolate;
}

/* On a phone the diagram and its caption come before the tools, which fingers can do without. */
@container viz (width < 480px) or (height < 420px) {
  .canvas {
    min-height: min(260px, 60cqh);
  }

  .toolbar {
    order: 1;
    border-block-start: 1px solid var(--viz-line);
    border-block-end: 0;
  }
}
</style>
