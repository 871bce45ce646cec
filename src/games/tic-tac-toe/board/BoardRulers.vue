<script setup lang="ts">
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'

defineProps<{ layout: Layout }>()
</script>

<template>
  <svg class="rulers" :viewBox="`0 0 ${layout.width} ${layout.height}`" aria-hidden="true">
    <text v-for="x in layout.width" :key="`x${x}`" :x="x - 0.5" :y="layout.height" dy="0.85em">
      {{ String.fromCharCode(96 + x) }}
    </text>
    <text v-for="y in layout.height" :key="y" x="0" :y="layout.height - y + 0.5" dx="-0.6em" dy="0.3em">
      {{ y }}
    </text>
  </svg>
</template>
