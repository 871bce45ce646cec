<script setup lang="ts">
import type { Past } from '../host.ts'
import VizButton from '../parts/VizButton.vue'
import { t } from '../text/simulator.ts'

defineProps<{ stepCount: number; past?: Past }>()
defineEmits<{ goBackTo: [count: number]; restart: [] }>()

const BACK = 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3'
const AGAIN = 'M5 5v14M19 5 9 12l10 7z'
</script>

<template>
  <div class="steps">
    <VizButton :icon="BACK" :is-disabled="stepCount === 0" @click="$emit('goBackTo', stepCount - 1)">
      {{ t('stepBack') }}
    </VizButton>
    <VizButton :icon="AGAIN" @click="$emit('restart')">{{ t('restart') }}</VizButton>
  </div>
  <div v-if="past" class="steps">
    <p>{{ t('inThePast') }}</p>
    <!-- The first moment is the start, and each step makes one more. -->
    <VizButton is-primary @click="$emit('goBackTo', past.number - 1)">{{ t('continueHere') }}</VizButton>
  </div>
</template>

<style scoped>
.steps {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 6px;
  padding-block: 2px 6px;
  background: var(--viz-surface);

  &:first-child {
    position: sticky;
    top: -2px;
  }
}
</style>
