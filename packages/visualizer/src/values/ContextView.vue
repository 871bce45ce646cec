<script setup lang="ts">
import { computed } from 'vue'
import type { ActorNode } from '../actors/useActors.ts'
import type { ActorSnapshot } from '../recorder/track.ts'
import { t } from '../text/panel.ts'
import ValueTree from './ValueTree.vue'
import { readChildren, type Located } from './values.ts'

const { node, snapshot } = defineProps<{ node: ActorNode; snapshot: ActorSnapshot }>()

const context = computed((): Located => ({
  path: 'context',
  value: snapshot.context,
  snapshot,
  guide: node.guide,
}))
const output = computed((): Located => ({
  path: 'actor',
  value: { output: snapshot.output },
  snapshot,
  guide: node.guide,
}))
</script>

<template>
  <ValueTree v-if="readChildren(context)?.size" :located="context" />
  <p v-else>{{ t('context.empty') }}</p>
  <ValueTree v-if="snapshot.output !== undefined" class="output" :located="output" />
</template>

<style scoped>
p {
  margin-top: 6px;
  color: var(--viz-ink-soft);
  font-size: 12px;
}

.output {
  margin-top: 6px;
  border-top: 1px solid var(--viz-line);
}
</style>
