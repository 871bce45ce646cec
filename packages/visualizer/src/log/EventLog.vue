<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { ChartPart, FindSource } from '../chart/model.ts'
import type { ActorGuide } from '../host.ts'
import VizButton from '../parts/VizButton.vue'
import type { Moment } from '../recorder/track.ts'
import { t } from '../text/panel.ts'
import LogEntry from './LogEntry.vue'
import { foldRepeats } from './repeats.ts'

const { log, shown } = defineProps<{
  log: Moment[]
  shown: Moment
  guide: ActorGuide
  isPure?: boolean
  findSource?: FindSource
}>()
defineEmits<{ visit: [moment: Moment]; select: [part: ChartPart] }>()

/** How many rows are drawn at first, and how many more each press shows. */
const PAGE = 50

const unfolded = shallowRef(new Set<Moment>())
const rows = computed(() => foldRepeats(log, (moment) => moment === shown || unfolded.value.has(moment)))

const pages = shallowRef(1)
const visible = computed(() => {
  const reach = rows.value.findIndex(({ moment }) => moment === shown) + 2
  return rows.value.slice(0, Math.max(pages.value * PAGE, reach))
})

function unfold(moments: Moment[]): void {
  unfolded.value = new Set([...log.filter((moment) => unfolded.value.has(moment)), ...moments.slice(0, PAGE)])
}
</script>

<template>
  <ol reversed :aria-label="t('log.title')">
    <template v-for="{ moment, folded, dropped } in visible" :key="moment.number">
      <LogEntry
        :moment
        :guide
        :is-pure
        :find-source
        :is-shown="moment === shown"
        @visit="$emit('visit', moment)"
        @select="$emit('select', $event)"
      />
      <li v-if="folded.length > 0" class="gap">
        <VizButton @click="unfold(folded)">
          {{ t('log.folded', { count: folded.length, type: moment.event.type }) }}
        </VizButton>
      </li>
      <li v-if="dropped > 0" class="gap">{{ t('log.dropped', { count: dropped }) }}</li>
    </template>
    <li v-if="visible.length < rows.length" class="gap">
      <VizButton @click="pages = Math.floor(visible.length / PAGE) + 1">{{ t('log.older') }}</VizButton>
    </li>
  </ol>
</template>

<style scoped>
.gap {
  padding: 3px 8px;
  color: var(--viz-ink-soft);
  font-size: 12px;
}
</style>
