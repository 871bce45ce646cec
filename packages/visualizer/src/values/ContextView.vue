<script setup lang="ts">
import { computed } from 'vue'
import type { AnyActorRef, AnyMachineSnapshot } from 'xstate'
import { t } from '../text/panel.ts'
import { actorName } from '../chart/names.ts'
import type { ActorGuide } from '../host.ts'
import ValueTree from './ValueTree.vue'
import { readChildren, type Located } from './values.ts'

const { snapshot, guide } = defineProps<{ snapshot: AnyMachineSnapshot; guide: ActorGuide }>()

const located = computed((): Located => ({ path: 'context', value: snapshot.context, snapshot, guide }))

/** Promises and callbacks are actors too, but they have no chart, so the actor tree leaves them out. */
const helpers = computed(() =>
  Object.values(snapshot.children as Record<string, AnyActorRef | undefined>).flatMap((child) =>
    child && !('machine' in child.getSnapshot()) ? actorName(child) : [],
  ),
)
</script>

<template>
  <ValueTree v-if="readChildren(located)?.size" :located />
  <p v-else>{{ t('context.empty') }}</p>
  <p v-if="helpers.length > 0">{{ t('context.helpers', { names: helpers.join(', ') }) }}</p>
</template>

<style scoped>
p {
  margin-top: 6px;
  color: var(--viz-ink-soft);
  font-size: 12px;
}
</style>
