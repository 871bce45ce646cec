<script setup lang="ts">
import { t } from '../text/simulator.ts'
import type { GuardChoice } from './situation.ts'

defineProps<{ guard: GuardChoice }>()
defineEmits<{ choose: [answer: boolean] }>()
</script>

<template>
  <label>
    <input type="checkbox" :checked="guard.answer" @change="$emit('choose', !guard.answer)" />
    <code>{{ guard.label }}</code>
    <code :class="guard.answer ? 'yes' : 'no'" aria-hidden="true">{{ t(`guards.${guard.answer}`) }}</code>
  </label>
</template>

<style scoped>
label {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) 5ch;
  align-items: center;
  gap: 8px;
  min-height: calc(var(--viz-control) - 4px);
  padding-inline: 4px 10px;
  border-radius: var(--viz-radius);
  cursor: pointer;
  overflow-wrap: anywhere;

  &:hover {
    background: var(--viz-accent-wash);
  }
}

input {
  width: 16px;
  height: 16px;
  margin: 0;
  accent-color: var(--viz-accent);
}

.yes {
  color: var(--viz-yes);
}

.no {
  color: var(--viz-no);
}
</style>
