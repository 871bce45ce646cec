<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { NameOf } from '../actors/names.ts'
import type { ActorNode } from '../actors/useActors.ts'
import type { Moment } from '../recorder/track.ts'
import { t } from '../text/system.ts'
import type { Entry } from './entries.ts'
import { findLanes, originOf, OUTSIDE } from './lanes.ts'
import { isEntry, type Gap, type Row } from './rows.ts'
import TimelineEntry from './TimelineEntry.vue'

const { rows, nodes, nameOf, isSequence, moment, isPast } = defineProps<{
  rows: Row[]
  hasOlder: boolean
  nodes: ActorNode[]
  nameOf: NameOf
  isSequence: boolean
  moment?: Moment
  isPast: boolean
}>()
defineEmits<{ visit: [entry: Entry]; hide: [type: string]; unfold: [gap: Gap]; older: [] }>()

const guides = computed(() => new Map(nodes.map(({ track, guide }) => [track, guide])))
const lanes = computed(() => (isSequence ? findLanes(rows, [...guides.value.keys()]) : []))

function laneNumber(key?: string): number | undefined {
  const index = lanes.value.findIndex((lane) => lane.key === key)
  return index < 0 ? undefined : index
}

function senderOf(entry: Entry): string | undefined {
  if (originOf(entry) === OUTSIDE) return t('timeline.outside')
  return entry.moment.sender && nameOf(entry.moment.sender)
}

const scroller = useTemplateRef('scroller')

/** Scrolls only the timeline. `scrollIntoView` would also scroll a small panel away from its diagram. */
function revealShown(): void {
  const inner = scroller.value?.querySelector('[aria-current]')?.getBoundingClientRect()
  const outer = scroller.value?.getBoundingClientRect()
  if (inner && outer && (inner.top < outer.top || inner.bottom > outer.bottom))
    scroller.value?.scrollBy(0, inner.top - outer.top - outer.height / 2)
}

/** With more lanes than fit, the arrow that matters may be out of sight to the side. */
function revealArrow(): void {
  const arrow = scroller.value?.querySelector(
    isPast ? '[aria-current] [data-shape]' : 'li:last-child [data-shape]',
  )
  const [inner, outer] = [arrow?.getBoundingClientRect(), scroller.value?.getBoundingClientRect()]
  if (inner && outer && (inner.left < outer.left || inner.right > outer.right))
    scroller.value?.scrollBy(inner.left - outer.left - outer.width / 3, 0)
}
watch([() => isSequence, () => isPast && moment], revealArrow, { flush: 'post' })
watch(
  () => isPast && moment,
  (visited) => (visited ? revealShown() : scroller.value?.scrollTo({ top: 0 })),
  { flush: 'post' },
)
</script>

<template>
  <div ref="scroller" class="scroller">
    <div :class="{ sequence: isSequence }" :style="{ '--lanes': lanes.length }">
      <div v-if="lanes.length > 0" class="heads">
        <b
          v-for="{ key, actor } in lanes"
          :key
          data-lane
          :title="actor ? nameOf(actor) : t('timeline.outsideNote')"
        >
          {{ actor ? nameOf(actor) : t('timeline.outside') }}
        </b>
      </div>
      <p v-if="hasOlder" class="gap">
        <button type="button" @click="$emit('older')">{{ t('timeline.older') }}</button>
      </p>
      <p v-if="rows.length === 0" class="gap">{{ t('timeline.empty') }}</p>
      <div v-else class="rows">
        <div
          v-for="({ key, first, last }, index) in lanes"
          :key
          class="lifeline"
          :style="{ '--index': index, '--first': first, '--last': last }"
        />
        <ol>
          <template v-for="row in rows" :key="isEntry(row) ? row.order : row.key">
            <TimelineEntry
              v-if="isEntry(row)"
              :entry="row"
              :guide="guides.get(row.track)"
              :sender="senderOf(row)"
              :receiver="nameOf(row.track)"
              :is-shown="row.moment === moment"
              :from="laneNumber(originOf(row))"
              :to="laneNumber(row.track.key)"
              @visit="$emit('visit', $event)"
              @hide="$emit('hide', $event)"
            />
            <li v-else class="gap">
              <button v-if="row.folded > 0" type="button" @click="$emit('unfold', row)">
                {{ t('timeline.folded', { count: row.folded, types: row.types.join(', ') }) }}
              </button>
              <span v-if="row.dropped > 0">{{ t('timeline.dropped', { count: row.dropped }) }}</span>
            </li>
          </template>
        </ol>
      </div>
    </div>
  </div>
</template>

<style scoped>
/* A reversed column starts at its end and stays there, so the newest event is in sight. */
.scroller {
  --row: calc(var(--viz-control) - 6px);
  --time: 98px;
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  min-height: 0;
  overflow: auto;
  container-type: size;
  contain: strict;
  direction: ltr;

  > div {
    flex: 1 0 auto;
  }
}

/* The half lane at the end is for the labels of the last. */
.sequence {
  --row: max(28px, var(--viz-control) - 6px);
  --longest-row: none;
  --lane: clamp(72px, (100cqw - var(--time) - 16px) / (var(--lanes) + 0.8), 220px);
  min-width: calc(var(--time) + (var(--lanes) + 0.8) * var(--lane));
}

.heads {
  position: sticky;
  top: 0;
  z-index: 1;
  display: flex;
  padding: 2px 0 2px var(--time);
  border-bottom: 1px solid var(--viz-line);
  background: var(--viz-canvas);
}

b {
  width: var(--lane);
  padding-inline: 3px;
  overflow: hidden;
  font-weight: 600;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.rows {
  position: relative;
  overflow: clip;
}

.lifeline {
  position: absolute;
  top: calc(var(--first) * var(--row));
  left: calc(var(--time) + (var(--index) + 0.5) * var(--lane) - 1px);
  height: calc((var(--last) - var(--first) + 1) * var(--row));
  border-left: 2px solid var(--viz-line);
}

.gap {
  position: relative;
  display: flex;
  align-items: center;
  gap: 10px;
  height: var(--row);
  padding-inline: 10px;
  color: var(--viz-ink-soft);
  font-size: 12px;
  white-space: nowrap;

  > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  button {
    flex: none;
    max-width: 60%;
    height: 100%;
    color: var(--viz-accent);
    text-decoration: underline;
    outline-offset: -2px;
  }
}
</style>
