<script setup lang="ts">
import type { Shape } from './legend.ts'

defineProps<{ shapes: Shape[] }>()
</script>

<template>
  <svg width="112" height="40" aria-hidden="true">
    <template v-for="({ text, ...attributes }, index) in shapes" :key="index">
      <text v-if="text" v-bind="attributes">{{ text }}</text>
      <path v-else v-bind="attributes" />
    </template>
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  direction: ltr;
  fill: var(--viz-ink);
  text-anchor: middle;
}

path {
  fill: none;
  stroke: var(--viz-line-strong);
}

.box {
  fill: var(--viz-raised);
}

.active {
  fill: var(--viz-active);
  stroke: var(--viz-active-line);
  stroke-width: 2;
}

.region {
  stroke-dasharray: 6 4;
}

.card {
  stroke-dasharray: 2 3;
}

.line,
.sign {
  stroke-width: 1.4;
}

.sign {
  stroke: var(--viz-ink);
}

.solid {
  fill: var(--viz-line-strong);
}

.label {
  fill: color-mix(in srgb, var(--viz-line) 55%, var(--viz-canvas));
  stroke: none;
}

.blocked {
  fill: var(--viz-no);
  stroke: none;
}

.name {
  font-weight: 600;
}

.on-active {
  fill: var(--viz-on-active);
}

.guard {
  fill: var(--viz-accent);
}

.soft {
  fill: var(--viz-ink-soft);
}

.any {
  font-style: italic;
}

.struck {
  fill: var(--viz-surface);
  text-decoration: line-through;
}
</style>
