<script setup lang="ts">
import './theme.css'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { nameActors } from './actors/names.ts'
import { useActors } from './actors/useActors.ts'
import { useRoom } from './diagram/useRoom.ts'
import { useHistory } from './history/useHistory.ts'
import type { Host, Past } from './host.ts'
import { chooseLayout } from './parts/panelLayout.ts'
import type { Moment, Recording, Track } from './recorder/track.ts'
import { provideQuery } from './spotlight/query.ts'
import { t } from './text/panel.ts'
import { readDelays } from './timeline/delays.ts'
import ActorTree from './actors/ActorTree.vue'
import ActorView from './ActorView.vue'
import PanelHeader from './parts/PanelHeader.vue'
import SearchBox from './parts/SearchBox.vue'
import RecordingButtons from './saved/RecordingButtons.vue'
import PendingDelays from './timeline/PendingDelays.vue'
import TimelineView from './timeline/TimelineView.vue'
import WalkThrough from './walkthrough/WalkThrough.vue'

const { recording, host, isAlone } = defineProps<{
  recording: Recording
  host: Host
  isFull: boolean
  /** Whether the panel is the whole page of a simulation. It then has no tree, saves no recording and cannot be closed. */
  isAlone?: boolean
}>()
defineEmits<{ close: []; toggleFull: [] }>()
const past = defineModel<Past>('past')

const actors = useActors(recording, host)
const { nodes, shown, choose, problem } = actors
const { log, moment, isStandIn, visit } = useHistory(actors, past)

const room = useRoom(useTemplateRef('panel'))
const layout = computed(() => room.value && chooseLayout(room.value, isAlone))
const isTreeInHeader = computed(() => layout.value === 'medium' || layout.value === 'small')
const hasRoomForRows = computed(() => layout.value !== 'small' && (room.value?.height ?? 0) >= 760)

const query = provideQuery()
const nameOf = computed(() => nameActors(nodes.value))
const tree = computed(() => ({
  nodes: nodes.value,
  nameOf: nameOf.value,
  search: query.text,
  isColumn: layout.value === 'wide',
  shown: shown.value?.track,
  past: past.value,
  dropEnded: recording.dropEnded,
  onChoose: choose,
}))

const delays = computed(() => (past.value ? [] : readDelays(nodes.value.map(({ track }) => track))))

const wantsTimeline = shallowRef<boolean>()
const isTimelineOpen = computed(() => wantsTimeline.value ?? !host.foldsTimeline?.())

function visitEntry(track: Track, wanted: Moment, isNewest: boolean): void {
  choose(track)
  visit(wanted, !isNewest)
}

const isExplaining = shallowRef(host.walkthrough?.wasSeen() === false)

function endWalkthrough(): void {
  isExplaining.value = false
  host.walkthrough?.markSeen()
}
</script>

<template>
  <section
    ref="panel"
    class="viz"
    :aria-label="t('title')"
    :data-layout="layout"
    :data-rows="hasRoomForRows ? 'many' : 'one'"
  >
    <PanelHeader
      :is-full
      :is-alone
      @explain="isExplaining = true"
      @toggle-full="$emit('toggleFull')"
      @close="$emit('close')"
    >
      <SearchBox
        v-model="query.text"
        :is-compact="isTreeInHeader && !isAlone"
        @step="query.steps += $event"
      />
      <ActorTree v-if="isTreeInHeader && !isAlone" v-bind="tree" />
      <template #files><RecordingButtons v-if="!isAlone" :recording :host /></template>
    </PanelHeader>
    <p v-if="problem" role="alert">{{ problem }}</p>
    <div v-else-if="layout" class="below">
      <div v-if="!isTreeInHeader && !isAlone" class="tree" data-scrolls><ActorTree v-bind="tree" /></div>
      <div
        v-if="shown && moment"
        class="parts"
        data-part="scroller"
        :class="{ 'with-timeline': isTimelineOpen }"
      >
        <ActorView
          :key="shown.track.key"
          :node="shown"
          :nodes
          :is-stand-in
          :host
          :log
          :moment
          :is-past="past !== undefined"
          @visit="visit"
        >
          <WalkThrough v-if="isExplaining" :node="shown" :log @end="endWalkthrough" />
          <template v-if="$slots.controls" #controls><slot name="controls" /></template>
          <template #delays>
            <PendingDelays :delays="delays.filter(({ source }) => source === shown?.track)" :limit="2" />
          </template>
        </ActorView>
        <TimelineView
          :open="isTimelineOpen"
          :nodes
          :name-of
          :delays
          :shown="shown.track"
          :moment
          :is-past="past !== undefined"
          @update:open="wantsTimeline = $event"
          @visit="visitEntry"
        />
      </div>
      <p v-else>{{ t('noActors') }}</p>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.viz {
  position: relative;
  display: flex;
  flex-direction: column;
  width: 100%;
  height: 100%;
  container: viz / size;
  background: var(--viz-surface);
}

p {
  margin: auto;
  padding: 16px;
  color: var(--viz-ink-soft);
}

.below {
  display: flex;
  flex: 1;
  min-height: 0;
}

.tree {
  flex: none;
  overflow: auto;
}

/* The walk-through goes above the side column, and a folded timeline under it, because the diagram needs the height. */
.parts {
  display: grid;
  flex: 1;
  grid-template:
    'main note' auto
    'main side' minmax(0, 1fr)
    'main timeline' auto / minmax(0, 1fr) clamp(310px, 33%, 440px);
  min-width: 0;
  min-height: 0;
}

.with-timeline {
  grid-template-areas: 'main note' 'main side' 'timeline timeline';
  grid-template-rows: auto minmax(0, 1fr) max(150px, 28%);

  &:has(> .tall) {
    grid-template-rows: auto minmax(0, 1fr) 58%;
  }
}

.timeline {
  grid-area: timeline;
}

[data-layout='wide'] .tree {
  width: 240px;
  border-inline-end: 1px solid var(--viz-line);
}

[data-layout='tall'] {
  --least-chart: 290px;

  .below {
    flex-direction: column;
  }

  .tree {
    max-height: 114px;
    padding: 4px 8px;
    border-bottom: 1px solid var(--viz-line);
  }

  .parts {
    grid-template:
      'note' auto 'main' minmax(var(--least-chart), 42fr) 'side' minmax(170px, 30fr)
      'timeline' auto / 100%;
    overflow: auto;

    /* The report of a crash is above the chart. */
    &:has(> .crashed) {
      --least-chart: 480px;
    }
  }

  .with-timeline {
    grid-template-rows: auto minmax(var(--least-chart), 42fr) minmax(170px, 30fr) minmax(150px, 28fr);

    &:has(> .tall):not(:has(.source)) {
      grid-template-rows: auto minmax(var(--least-chart), 42fr) 0 minmax(150px, 58fr);

      :deep(.side) {
        display: none;
      }
    }
  }
}

[data-layout='small'] {
  .parts {
    display: block;
    overflow: auto;
    container-type: size;
  }

  .with-timeline .timeline {
    height: min(100%, 300px);

    &.tall {
      height: 100%;
    }
  }
}
</style>
