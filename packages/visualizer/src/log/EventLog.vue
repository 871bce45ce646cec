<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/panel.ts'
import type { ChartPart } from '../chart/model.ts'
import type { ActorGuide, FindSource } from '../host.ts'
import LogEntry from './LogEntry.vue'
import type { Moment } from './recorder.ts'

const { log } = defineProps<{
  log: Moment[]
  shown: Moment
  guide: ActorGuide
  findSource?: FindSource
}>()
defineEmits<{ visit: [moment: Moment]; select: [part: ChartPart] }>()

const newestFirst = computed(() => log.toReversed())
</script>

<template>
  <ol reversed :aria-label="t('log.title')">
    <LogEntry
      v-for="moment in newestFirst"
      :key="moment.number"
      v-memo="[moment === shown, findSource]"
      :moment
      :guide
      :find-source
      :is-shown="moment === shown"
      @visit="$emit('visit', moment)"
      @select="$emit('select', $event)"
    />
  </ol>
</template>
