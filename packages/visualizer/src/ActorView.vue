<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { AnyStateMachine } from 'xstate'
import { t } from './text/panel.ts'
import type { ActorNode } from './actors/useActors.ts'
import { readChart, type ChartPart } from './chart/model.ts'
import ChartView from './diagram/ChartView.vue'
import EventSender from './events/EventSender.vue'
import HistoryBar from './history/HistoryBar.vue'
import type { FindSource, Host } from './host.ts'
import EventLog from './log/EventLog.vue'
import { activePaths, explainMoment } from './log/explain.ts'
import type { Moment } from './log/recorder.ts'
import ExportBar from './parts/ExportBar.vue'
import PanelSection from './parts/PanelSection.vue'
import SourceCard from './parts/SourceCard.vue'
import { useScrollBack } from './parts/useScrollBack.ts'
import ContextView from './values/ContextView.vue'

const { node, host, moment, isPast } = defineProps<{
  node: ActorNode
  host: Host
  log: Moment[]
  moment: Moment
  isPast: boolean
}>()
defineEmits<{ visit: [moment?: Moment] }>()

const machine = node.snapshot.machine as AnyStateMachine
const chart = readChart(machine)
const layOut = host.layOut(machine)
const findSource = shallowRef<FindSource>()
host.loadSources(machine).then((loaded) => (findSource.value = loaded), console.error)

const selected = shallowRef<ChartPart>()
useScrollBack(useTemplateRef('scroller'), () => selected.value !== undefined)

const marks = computed(() => {
  const { taken, refusal } = explainMoment(moment)
  const blocked = refusal?.code === 'guardsFalse' ? refusal.verdicts : []
  return {
    active: activePaths(moment.after),
    taken: taken.map(({ id }) => id),
    refused: blocked.map(({ transition }) => transition.id),
    pulse: moment.number,
  }
})
</script>

<template>
  <div ref="scroller" class="actor">
    <slot />
    <ChartView class="main" v-bind="marks" :chart :lay-out :selected @select="selected = $event">
      <HistoryBar :log :moment :is-past :guide="node.guide" :find-source @visit="$emit('visit', $event)" />
    </ChartView>
    <div class="side">
      <PanelSection class="log" :title="t('log.title')">
        <EventLog
          :log
          :shown="moment"
          :guide="node.guide"
          :find-source
          @visit="$emit('visit', $event)"
          @select="selected = $event"
        />
      </PanelSection>
      <SourceCard v-if="selected" v-model="selected" :chart :find-source />
      <PanelSection v-show="!selected" class="events" :title="t('events.title')">
        <EventSender :node @sending="$emit('visit')" />
      </PanelSection>
      <PanelSection v-show="!selected" class="context" :title="t('context.title')">
        <ContextView :snapshot="isPast ? moment.after : node.snapshot" :guide="node.guide" />
      </PanelSection>
      <p v-if="host.footnote?.()" class="footnote">{{ host.footnote() }}</p>
      <ExportBar :machine :lay-out />
    </div>
  </div>
</template>

<style scoped>
/* The walk-through goes above the side column, because the diagram needs all the height. */
.actor {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(310px, 33%, 440px);
}

.main {
  grid-area: 1 / 1 / span 2;
  border-inline-end: 1px solid var(--viz-line);
}

.side {
  display: flex;
  grid-area: 2 / 2;
  flex-direction: column;
}

.log {
  --share: 4.5;
}

.events {
  --share: 3.3;
}

.context {
  --share: 2.2;
}

/* In a small panel the side column goes under the diagram, a scroll away. */
@container viz (width < 680px) or (height < 420px) {
  .actor {
    --tallest-section: 280px;
    display: block;
    overflow: auto;
  }

  .main {
    min-height: min(100% - var(--viz-control), max(540px, 62%));
    border: 0;
  }

  .side {
    border-top: 1px solid var(--viz-line);

    > * {
      flex: none;
    }
  }

  .events {
    order: -1;
  }
}

.footnote {
  padding: 6px 12px;
  font-size: 12px;
}
</style>
