<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { NameOf } from '../actors/names.ts'
import type { ActorNode } from '../actors/useActors.ts'
import { HEIGHTEN, PAUSE, SEQUENCE, SWEEP, TARGET } from '../parts/icons.ts'
import { usePointerHold } from '../parts/usePointerHold.ts'
import VizButton from '../parts/VizButton.vue'
import type { Moment, Track } from '../recorder/track.ts'
import { t } from '../text/system.ts'
import type { Delay } from './delays.ts'
import PendingDelays from './PendingDelays.vue'
import TimelineRows from './TimelineRows.vue'
import { useTimeline } from './useTimeline.ts'

const { nodes, nameOf, shown, moment, isPast, delays } = defineProps<{
  nodes: ActorNode[]
  nameOf: NameOf
  delays: Delay[]
  shown?: Track
  moment?: Moment
  isPast: boolean
}>()
defineEmits<{ visit: [track: Track, moment: Moment, isNewest: boolean] }>()
const isOpen = defineModel<boolean>('open', { required: true })

const isSequence = shallowRef(false)
const isTall = shallowRef(false)
const { isHeld, listeners } = usePointerHold()
const { filter, isPaused, page, isNewest, clear, showOlder, unfold } = useTimeline({
  tracks: () => nodes.map(({ track }) => track),
  nameOf: (actor) => nameOf(actor),
  shown: () => shown,
  visited: () => (isPast ? moment : undefined),
  isHeld: () => isHeld.value,
})

/** Once there has been a delay its line stays, so that short ones do not shake the list. */
const hasHadDelays = computed<boolean>((before) => before === true || delays.length > 0)
</script>

<template>
  <section
    class="timeline"
    :class="{ open: isOpen, tall: isOpen && isTall }"
    :aria-label="t('timeline.title')"
  >
    <div class="bar">
      <h3>
        <button class="viz-fold" type="button" :aria-expanded="isOpen" @click="isOpen = !isOpen">
          {{ t('timeline.title') }}
        </button>
      </h3>
      <template v-if="isOpen">
        <input v-model="filter.text" :aria-label="t('timeline.filter')" :placeholder="t('timeline.filter')" />
        <VizButton
          :icon="TARGET"
          :label="t('timeline.onlyShown')"
          :pressed="`${filter.isOnlyShown}`"
          @click="filter.isOnlyShown = !filter.isOnlyShown"
        />
        <VizButton
          :icon="SEQUENCE"
          :label="t('timeline.sequence')"
          :pressed="`${isSequence}`"
          @click="isSequence = !isSequence"
        />
        <VizButton
          :icon="PAUSE"
          :label="t('timeline.pause')"
          :pressed="`${isPaused}`"
          @click="isPaused = !isPaused"
        />
        <VizButton :icon="SWEEP" :label="t('timeline.clear')" @click="clear" />
        <VizButton
          :icon="HEIGHTEN"
          :label="t('timeline.taller')"
          :pressed="`${isTall}`"
          @click="isTall = !isTall"
        />
      </template>
    </div>
    <template v-if="isOpen">
      <div v-if="isPaused || filter.clearedTo > 0 || filter.hiddenTypes.size > 0" class="line">
        <b v-if="isPaused">{{ t('timeline.paused') }}</b>
        <button v-if="filter.clearedTo > 0" type="button" @click="filter.clearedTo = 0">
          {{ t('timeline.restore') }}
        </button>
        <button
          v-for="type in filter.hiddenTypes"
          :key="type"
          type="button"
          @click="filter.hiddenTypes.delete(type)"
        >
          {{ t('timeline.unhide', { type }) }}
        </button>
      </div>
      <TimelineRows
        v-bind="page"
        :nodes
        :name-of
        :is-sequence
        :moment
        :is-past
        v-on="listeners"
        @visit="$emit('visit', $event.track, $event.moment, isNewest($event))"
        @hide="filter.hiddenTypes.add($event)"
        @unfold="unfold"
        @older="showOlder"
      />
      <div v-if="hasHadDelays" class="line delays" tabindex="0">
        <PendingDelays :delays :limit="8" :name-of />
        <template v-if="delays.length === 0 && !isPast">{{ t('delay.none') }}</template>
      </div>
    </template>
  </section>
</template>

<style scoped>
.timeline {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  border-top: 1px solid var(--viz-line);
}

.bar,
.line {
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
}

.open .bar {
  padding-block: 3px;
  padding-inline-end: 8px;
  border-bottom: 1px solid var(--viz-line);
  background: var(--viz-canvas);
}

.timeline:not(.open) h3 {
  flex: 1;
}

input {
  flex: 1;
  width: 0;
  max-width: 320px;
  height: var(--viz-control);
  margin-inline-end: auto;
  padding-inline: 8px;
  border: 1px solid var(--viz-line);
  border-radius: var(--viz-radius);
  background: var(--viz-raised);
  text-overflow: ellipsis;

  &::placeholder {
    color: var(--viz-ink-soft);
  }
}

.line {
  gap: 12px;
  min-height: 28px;
  padding-inline: 10px;
  overflow-x: auto;
  background: var(--viz-canvas);
  font-size: 12px;
  white-space: nowrap;
  outline-offset: -2px;

  button {
    min-height: calc(var(--viz-control) - 6px);
    color: var(--viz-accent);
    text-decoration: underline;
  }
}
</style>
