<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { ChartPart, ChartState, FindSource } from '../chart/model.ts'
import type { Host } from '../host.ts'
import { t } from '../text/source.ts'
import { summariseParts } from './summary.ts'
import RelatedParts from './RelatedParts.vue'
import SourcePlace from './SourcePlace.vue'
import SourceCode from './SourceCode.vue'

/** `findSource` is undefined while the sources load. */
const { chart, part, findSource } = defineProps<{
  chart: ChartState
  part: ChartPart
  findSource?: FindSource
  openInEditor?: Host['openInEditor']
}>()
const emit = defineEmits<{ select: [part: ChartPart] }>()

const summaries = computed(() => summariseParts(chart))
const summary = computed(() => summaries.value.find(({ kind, id }) => kind === part.kind && id === part.id))
const source = computed(() => findSource?.(part))
const description = computed(() => summary.value?.description ?? source.value?.description)

const heading = useTemplateRef('heading')

/** The button that was pressed is about to go, so the focus moves to the name of the new part. */
function follow(related: ChartPart): void {
  heading.value?.focus()
  emit('select', related)
}
</script>

<template>
  <div v-if="summary" class="source-view">
    <h4 ref="heading" tabindex="-1">
      <span class="kind">{{ t(`kind.${summary.kind}`) }}</span> <bdi lang="en">{{ summary.name }}</bdi>
    </h4>
    <p v-if="description" lang="en" dir="ltr">{{ description }}</p>
    <RelatedParts v-if="summary.relations.length > 0" :relations="summary.relations" @select="follow" />
    <template v-if="source">
      <SourcePlace
        v-if="source.file"
        :key="`${source.file}:${source.line}`"
        class="note"
        :file="source.file"
        :line="source.line"
        :open-in-editor
      />
      <p v-else class="note">{{ t('fromRunningMachine') }}</p>
      <SourceCode :code="source.code" :first-line="source.line" />
    </template>
    <p v-else class="note" role="status">{{ t(findSource ? 'missing' : 'loading') }}</p>
  </div>
</template>

<style scoped>
.source-view {
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-width: 0;
  overflow-wrap: anywhere;
}

h4 {
  font-size: 15px;
  font-weight: 600;
}

.kind {
  margin-inline-end: 2px;
  color: var(--viz-ink-soft);
  font-weight: 400;
}

.note {
  color: var(--viz-ink-soft);
  font-size: 12px;
  user-select: text;
}
</style>
