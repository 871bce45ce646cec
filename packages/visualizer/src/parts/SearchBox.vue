<script setup lang="ts">
import { t } from '../text/system.ts'
import { SEARCH } from './icons.ts'

/** A compact box is no wider than a button until it is used. */
defineProps<{ isCompact: boolean }>()
defineEmits<{ step: [by: number] }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <div class="search" :class="{ compact: isCompact && !text }">
    <input
      v-model="text"
      type="search"
      :aria-label="t('search')"
      :placeholder="t('search')"
      @keydown.enter="$event.isComposing || $emit('step', $event.shiftKey ? -1 : 1)"
    />
    <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="SEARCH" /></svg>
  </div>
</template>

<style scoped>
.search {
  position: relative;
  display: grid;
  flex: none;
  align-items: center;
  width: 170px;
}

input {
  width: 100%;
  height: var(--viz-control);
  padding: 0;
  padding-inline-start: calc(var(--viz-control) - 2px);
  border: 1px solid var(--viz-line);
  border-radius: var(--viz-radius);
  background: var(--viz-raised);

  &::placeholder {
    color: var(--viz-ink-soft);
  }
}

.compact:not(:focus-within) {
  width: var(--viz-control);
}

svg {
  position: absolute;
  inset-inline-start: calc(var(--viz-control) / 2 - 8px);
  width: 16px;
  fill: none;
  stroke: currentColor;
  stroke-width: 2.2;
  stroke-linecap: round;
  pointer-events: none;
}
</style>
