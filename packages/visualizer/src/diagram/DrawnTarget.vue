<script setup lang="ts">
import { t } from '../text/diagram.ts'
import DrawnButton from './DrawnButton.vue'
import { rectangle, type SceneTarget } from './scene.ts'

defineProps<{ target: SceneTarget; path: string }>()
</script>

<template>
  <DrawnButton class="target" :label="t('part.target', { name: path || target.name })">
    <title>{{ path || target.name }}</title>
    <rect v-bind="rectangle(target.box)" rx="10" />
    <text lang="en" v-bind="target.place">{{ target.name }}</text>
  </DrawnButton>
</template>

<style scoped>
rect {
  fill: transparent;
  stroke: currentColor;
  stroke-width: 1;
  stroke-dasharray: 3 2;

  .target:hover & {
    fill: var(--viz-accent-wash);
  }
}

text {
  fill: var(--viz-ink-soft);
  font-weight: 600;

  .taken & {
    fill: var(--viz-taken);
  }
}
</style>
