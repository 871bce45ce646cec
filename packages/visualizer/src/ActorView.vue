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

const { drawing, findSource, findings } = useChart(() => node.track, host)
const snapshot = computed(() => (isPast ? moment.after : node.snapshot))
const crash = computed(() => (snapshot.value.status === 'error' ? log.findLast(isCrash) : undefined))

const selected = shallowRef<ChartPart>()
useScrollBack(useTemplateRef('content'), () => selected.value !== undefined)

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
  hasChart: drawing.value !== undefined,
  guide: node.guide,
  findSource: findSource.value,
  onVisit: (wanted?: Moment) => emit('visit', wanted),
}))
</script>

<template>
  <div ref="content" class="actor" :class="{ crashed: snapshot.status === 'error' }">
    <slot />
    <div class="main">
      <CrashReport v-if="snapshot.status === 'error'" :node :snapshot :moment="crash" />
      <ChartView
        v-if="drawing"
        class="subject"
        v-bind="marks"
        :chart="drawing.chart"
        :lay-out="drawing.layOut"
        :lays-out-any-chart="host.laysOutAnyChart"
        :unfolds-on-entry="host.unfoldsOnEntry"
        :findings
        :selected
        @select="selected = $event"
      >
        <div class="delays"><slot name="delays" /></div>
        <HistoryBar v-bind="history" />
      </ChartView>
      <template v-else>
        <ActorSummary class="subject" :node :snapshot />
        <HistoryBar v-bind="history" />
      </template>
    </div>
    <div class="side" :class="{ controlled: $slots.controls }">
      <slot name="controls" />
      <PanelSection v-show="!selected || !$slots.controls" class="log" :title="t('log.title')">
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
      <SourceCard
        v-if="selected && drawing"
        v-model="selected"
        class="source"
        :chart="drawing.chart"
        :find-source
        :open-in-editor="host.openInEditor"
      />
      <PanelSection
        v-if="node.track.actor && !$slots.controls"
        v-show="!selected"
        class="events"
        :title="t('events.title')"
      >
        <EventSender
          :node
          :nodes
          :actor="node.track.actor"
          :is-pure="host.isPure"
          @sending="$emit('visit')"
        />
      </PanelSection>
      <PanelSection
        v-if="drawing && !node.guide.hidesContext"
        v-show="!selected"
        class="context"
        :title="t('context.title')"
      >
        <ContextView :node :snapshot />
        <p v-if="isPast && !host.isPure" class="footnote">{{ t('context.inPlace') }}</p>
      </PanelSection>
      <p v-if="host.footnote?.()" class="footnote">{{ host.footnote() }}</p>
      <ExportBar v-if="drawing" v-bind="drawing" />
    </div>
  </div>
</template>

<style scoped>
/* The parts go into the grid of StatechartPanel.vue. The walk-through takes the area that is left, `note`. */
.actor {
  display: contents;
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
  grid-area: main;
  flex-direction: column;
  border-inline-end: 1px solid var(--viz-line);
}

/* Delays lie over the foot of the diagram, which so keeps its size as they come and go. */
.delays {
  position: relative;
  display: flex;
  align-items: end;
  height: 0;
  padding-inline: 6px;
  overflow-x: clip;
  pointer-events: none;
  translate: 0 -4px;
}

.side {
  display: flex;
  grid-area: side;
  flex-direction: column;
}

.main:has(+ .controlled) {
  overflow: hidden auto;

  .subject {
    min-height: auto;
  }
}

.controlled {
  overflow: auto;

  > :is(.log:not(.folded), .source) {
    min-height: 150px;
  }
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

.footnote {
  padding: 6px 12px;
  font-size: 12px;
}

:is([data-layout='tall'], [data-layout='small']) {
  .main {
    border: 0;
  }

  .side {
    border-top: 1px solid var(--viz-line);
  }
}

/* Under the diagram, the log is beside the events and the context. What is seldom needed is a scroll away. */
[data-layout='tall'] .side {
  --events: 56%;
  --heading: calc(var(--viz-control) + 1px);
  display: grid;
  grid-template: var(--events) calc(100% - var(--events)) / 50% 50%;
  overflow: auto;

  &:has(> .context.folded),
  &:not(:has(> .context)) {
    --events: calc(100% - var(--heading));
  }

  &:has(> .events.folded) {
    --events: var(--heading);
  }

  > * {
    grid-column: 1 / -1;
  }

  > .log {
    grid-area: 1 / 1 / 3;
    border-inline-end: 1px solid var(--viz-line);
  }

  > .events {
    grid-area: 1 / 2;
  }

  > .context {
    grid-area: 2 / 2;
  }

  > :is(.source, .events:last-child),
  &:not(:has(> .events)) > .context {
    grid-area: 1 / 2 / 3;
  }
}

/* In a small panel the side column goes under the diagram, a scroll away. */
[data-layout='small'] {
  .actor {
    --tallest-section: 280px;
  }

  .main {
    min-height: min(100cqh - var(--viz-control), max(540px, 62cqh));
  }

  .subject {
    min-height: auto;
  }

  .side > * {
    flex: none;
  }

  .events {
    order: -1;
  }
}
</style>
