<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import ActorSummary from './actors/ActorSummary.vue'
import CrashReport from './actors/CrashReport.vue'
import type { ActorNode } from './actors/useActors.ts'
import { useChart } from './actors/useChart.ts'
import type { ChartPart } from './chart/model.ts'
import ChartView from './diagram/ChartView.vue'
import EventSender from './events/EventSender.vue'
import { explainMoment, isCrash } from './explain/explain.ts'
import { activePaths } from './explain/states.ts'
import HistoryBar from './history/HistoryBar.vue'
import type { Host } from './host.ts'
import EventLog from './log/EventLog.vue'
import ExportBar from './parts/ExportBar.vue'
import PanelSection from './parts/PanelSection.vue'
import SourceCard from './parts/SourceCard.vue'
import { useScrollBack } from './parts/useScrollBack.ts'
import type { Moment } from './recorder/track.ts'
import { t } from './text/panel.ts'
import ContextView from './values/ContextView.vue'

const { node, host, log, moment, isPast, isStandIn } = defineProps<{
  node: ActorNode
  /** Every actor, of which those that run the same machine can lend a payload to an event's button. */
  nodes: ActorNode[]
  host: Host
  log: Moment[]
  moment: Moment
  isPast: boolean
  isStandIn: boolean
}>()
const emit = defineEmits<{ visit: [moment?: Moment] }>()

const { drawing, findSource } = useChart(node.track, host)
const snapshot = computed(() => (isPast ? moment.after : node.snapshot))
const crash = computed(() => (snapshot.value.status === 'error' ? log.findLast(isCrash) : undefined))

const selected = shallowRef<ChartPart>()
useScrollBack(useTemplateRef('scroller'), () => selected.value !== undefined)

const marks = computed(() => {
  const { taken, refusal } = explainMoment(moment)
  const blocked = refusal?.code === 'guardsFalse' ? refusal.verdicts : []
  return {
    active: [...activePaths(moment.after)],
    taken: taken.map(({ id }) => id),
    refused: blocked.map(({ transition }) => transition.id),
    pulse: moment.number,
  }
})

const history = computed(() => ({
  log,
  moment,
  isPast,
  isStandIn,
  hasChart: drawing !== undefined,
  guide: node.guide,
  findSource: findSource.value,
  onVisit: (wanted?: Moment) => emit('visit', wanted),
}))
</script>

<template>
  <div ref="scroller" class="actor" :class="{ crashed: snapshot.status === 'error' }">
    <slot />
    <div class="main">
      <CrashReport v-if="snapshot.status === 'error'" :node :snapshot :moment="crash" />
      <ChartView
        v-if="drawing"
        class="subject"
        v-bind="marks"
        :chart="drawing.chart"
        :lay-out="drawing.layOut"
        :selected
        @select="selected = $event"
      >
        <HistoryBar v-bind="history" />
      </ChartView>
      <template v-else>
        <ActorSummary class="subject" :node :snapshot />
        <HistoryBar v-bind="history" />
      </template>
    </div>
    <div class="side">
      <PanelSection class="log" :title="t('log.title')">
        <EventLog
          :log
          :shown="moment"
          :guide="node.guide"
          :is-pure="host.isPure"
          :find-source
          @visit="$emit('visit', $event)"
          @select="selected = $event"
        />
      </PanelSection>
      <SourceCard v-if="selected && drawing" v-model="selected" :chart="drawing.chart" :find-source />
      <PanelSection v-if="node.track.actor" v-show="!selected" class="events" :title="t('events.title')">
        <EventSender
          :node
          :nodes
          :actor="node.track.actor"
          :is-pure="host.isPure"
          @sending="$emit('visit')"
        />
      </PanelSection>
      <PanelSection v-if="drawing" v-show="!selected" class="context" :title="t('context.title')">
        <ContextView :node :snapshot />
        <p v-if="isPast && !host.isPure" class="footnote">{{ t('context.inPlace') }}</p>
      </PanelSection>
      <p v-if="host.footnote?.()" class="footnote">{{ host.footnote() }}</p>
      <ExportBar v-if="drawing" v-bind="drawing" />
    </div>
  </div>
</template>

<style scoped>
/* The walk-through goes above the side column, because the diagram needs all the height. */
.actor {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(310px, 33%, 440px);
}

.subject {
  flex: 1;
  min-height: 0;
}

/* The states in which a machine crashed are red. */
.crashed {
  --viz-active: var(--viz-no);
  --viz-active-line: var(--viz-no);
  --viz-on-active: var(--viz-surface);
}

.main {
  display: flex;
  grid-area: 1 / 1 / span 2;
  flex-direction: column;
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

  .subject {
    min-height: auto;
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
