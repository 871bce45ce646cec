<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { ActorNode } from '../actors/useActors.ts'
import VizButton from '../parts/VizButton.vue'
import type { Moment } from '../recorder/track.ts'
import { t } from '../text/panel.ts'
import { generalSteps } from './general.ts'
import { usePointer } from './usePointer.ts'

const { node, log } = defineProps<{ node: ActorNode; log: Moment[] }>()
const emit = defineEmits<{ end: [] }>()

const steps = computed(
  () => node.guide.walkthrough?.(node.snapshot) ?? generalSteps(node.track, log.length > 1),
)
const stepsDone = shallowRef(0)
// A guide may have fewer steps for one state than for another.
const index = computed(() => Math.min(stepsDone.value, steps.value.length - 1))
const step = computed(() => steps.value[index.value])
const isLast = computed(() => index.value === steps.value.length - 1)
const hasTarget = usePointer(useTemplateRef('words'), step)

function advance(): void {
  if (isLast.value) emit('end')
  else stepsDone.value = index.value + 1
}

watch(
  () => log,
  (now, before) => {
    const isNew = (moment: Moment): boolean => !moment.isRebuilt && !before.includes(moment)
    if (now.some((moment) => step.value?.isDoneBy?.(moment) && isNew(moment))) advance()
  },
)
</script>

<template>
  <div ref="words" class="walkthrough" role="group" :aria-label="t('walkthrough.title')">
    <p aria-live="polite">
      <b>{{ t('walkthrough.position', { position: index + 1, count: steps.length }) }}</b>
      {{ step?.text }} {{ hasTarget ? step?.task : '' }}
    </p>
    <div>
      <VizButton v-if="!isLast" @click="$emit('end')">{{ t('walkthrough.skip') }}</VizButton>
      <VizButton is-primary @click="advance">
        {{ isLast ? t('walkthrough.done') : t('walkthrough.next') }}
      </VizButton>
    </div>
  </div>
</template>

<style>
.viz [data-pointed-at] {
  border-radius: 6px;
  outline: 2px solid var(--viz-accent);
  outline-offset: 2px;

  &[data-part='history'] {
    outline-offset: -2px;
  }
}
</style>

<style scoped>
.walkthrough {
  position: sticky;
  z-index: 2;
  top: 0;
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 6px 10px;
  border-bottom: 1px solid var(--viz-line);
  background: linear-gradient(var(--viz-accent-wash) 0 0) var(--viz-surface);

  > div {
    display: flex;
    gap: 4px;
  }
}

p {
  flex: 1;
}

b {
  margin-inline-end: 4px;
  color: var(--viz-accent);
  white-space: nowrap;
}
</style>
