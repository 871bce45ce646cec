<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { WalkthroughStep } from '../host.ts'
import type { Moment } from '../recorder/track.ts'
import { t } from '../text/panel.ts'
import VizButton from '../parts/VizButton.vue'

const { steps: given, log } = defineProps<{ steps?: readonly WalkthroughStep[]; log: Moment[] }>()
const emit = defineEmits<{ end: [] }>()

const GENERAL = ['states', 'events', 'guards', 'history'] as const

const steps = computed(
  () => given ?? GENERAL.map((key): WalkthroughStep => ({ text: t(`walkthrough.${key}`) })),
)
const index = shallowRef(0)
const isLast = computed(() => index.value === steps.value.length - 1)

function advance(): void {
  if (isLast.value) emit('end')
  else index.value++
}

watch(
  () => log,
  (now, before) => {
    const isDoneBy = steps.value[index.value]?.isDoneBy
    if (now.some((moment) => !before.includes(moment) && isDoneBy?.(moment))) advance()
  },
)
</script>

<template>
  <div class="walkthrough" role="group" :aria-label="t('walkthrough.title')">
    <p aria-live="polite">
      <b>{{ t('walkthrough.position', { position: index + 1, count: steps.length }) }}</b>
      {{ steps[index]?.text }}
    </p>
    <div>
      <VizButton v-if="!isLast" @click="$emit('end')">{{ t('walkthrough.skip') }}</VizButton>
      <VizButton is-primary @click="advance">
        {{ isLast ? t('walkthrough.done') : t('walkthrough.next') }}
      </VizButton>
    </div>
  </div>
</template>

<style scoped>
.walkthrough {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 6px 10px;
  border-bottom: 1px solid var(--viz-line);
  background: var(--viz-accent-wash);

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
