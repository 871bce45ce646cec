<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { t } from '../text/spotlight.ts'
import { useSpotlight } from './spotlight.ts'

const { path } = defineProps<{ path: string }>()
const spotlight = useSpotlight()
const findings = computed(() => spotlight.findings.filter(({ state }) => state === path))

const marks = useTemplateRef('marks')
watchPostEffect(() => {
  if (spotlight.aim?.state === path) marks.value?.parentElement?.scrollIntoView({ block: 'nearest' })
})
</script>

<template>
  <span ref="marks" class="marks">
    <mark v-if="spotlight.hits.includes(path)" :data-match="path">{{ t('search.listed') }}</mark>
    <span v-for="({ rule, message }, index) in findings" :key="index" lang="en" :data-finding="rule">
      {{ message }}
    </span>
  </span>
</template>

<style scoped>
.marks {
  display: contents;
}

mark,
[data-finding] {
  padding-inline: 6px;
  border-radius: 9px;
  background: var(--viz-accent);
  color: var(--viz-on-accent);
  font-size: 12px;
}

[data-finding] {
  background: var(--viz-no);
  color: var(--viz-surface);
}
</style>
