<script setup lang="ts">
import VizButton from '../parts/VizButton.vue'
import { t } from '../text/spotlight.ts'
import { useQuery } from './query.ts'
import { useSpotlight } from './spotlight.ts'

defineProps<{ rootName: string }>()
defineEmits<{ leaveFocus: [] }>()

const query = useQuery()
const spotlight = useSpotlight()
</script>

<template>
  <div v-if="query.text.trim()" class="bar">
    <p aria-live="polite">
      {{
        spotlight.hit === undefined
          ? t('search.none')
          : t('search.hit', {
              position: spotlight.hits.indexOf(spotlight.hit) + 1,
              count: spotlight.hits.length,
              path: spotlight.hit || rootName,
            })
      }}
    </p>
    <template v-if="spotlight.hits.length > 1">
      <VizButton icon="m6 15 6-6 6 6" :label="t('search.previous')" data-repeats @click="query.steps--" />
      <VizButton icon="m6 9 6 6 6-6" :label="t('search.next')" data-repeats @click="query.steps++" />
    </template>
  </div>
  <div v-if="spotlight.focus" class="bar">
    <p>{{ t('focus.showing', spotlight.focus) }}</p>
    <VizButton is-primary @click="$emit('leaveFocus')">{{ t('focus.leave') }}</VizButton>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  align-items: center;
  gap: 4px;
  min-height: calc(var(--viz-control) + 7px);
  padding-block: 3px;
  padding-inline: 12px 6px;
  border-block-end: 1px solid var(--viz-line);
  background: var(--viz-accent-wash);
}

p {
  flex: 1;
  font-weight: 600;
  overflow-wrap: anywhere;
}
</style>
