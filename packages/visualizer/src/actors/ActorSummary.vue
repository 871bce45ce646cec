<script setup lang="ts">
import { computed } from 'vue'
import type { ActorSnapshot } from '../recorder/track.ts'
import { t } from '../text/panel.ts'
import type { Located } from '../values/values.ts'
import ValueTree from '../values/ValueTree.vue'
import type { ActorNode } from './useActors.ts'

/** What takes the chart's place for an actor that has none. */
const { node, snapshot } = defineProps<{ node: ActorNode; snapshot: ActorSnapshot }>()

const values = computed((): Located => {
  const { status, context, output, error } = snapshot
  const value = {
    input: node.track.input,
    ...(context !== undefined && { context }),
    ...(status === 'done' && { output }),
    ...(status === 'error' && { error }),
  }
  return { path: 'actor', value, snapshot, guide: node.guide }
})
</script>

<template>
  <div class="summary" role="group" :aria-label="node.title" tabindex="0">
    <h3>{{ node.title }}</h3>
    <p>
      {{ t(`actor.kind.${node.track.kind}`) }}, {{ t(`actor.status.${snapshot.status}`) }}.
      {{ t('actor.noChart') }}
    </p>
    <ValueTree :located="values" />
  </div>
</template>

<style scoped>
.summary {
  padding: 12px;
  overflow: auto;
  background: var(--viz-canvas);
  outline-offset: -2px;
}

h3 {
  font-size: 15px;
  font-weight: 650;
}

p {
  margin-bottom: 8px;
  color: var(--viz-ink-soft);
}
</style>
