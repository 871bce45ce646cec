<script setup lang="ts">
import { computed } from 'vue'
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'

const { layout, line } = defineProps<{ layout: Layout; line: readonly number[] }>()

const path = computed(() => {
  const centre = (square = 0): string =>
    `${(square % layout.width) + 0.5} ${Math.floor(square / layout.width) + 0.45}`
  return `M${centre(line[0])} ${centre(line.at(-1))}`
})
</script>

<template>
  <svg class="winning-line" :viewBox="`0 0 ${layout.width} ${layout.height}`" aria-hidden="true">
    <path v-for="layer in 3" :key="layer" :d="path" pathLength="1" />
  </svg>
</template>

<style>
@layer game {
  .winning-line {
    pointer-events: none;
    stroke: var(--gold);
    stroke-width: 0.1;
    stroke-linecap: round;
    stroke-dasharray: 1 2;
    animation: sweep 0.35s 0.2s ease-out backwards;

    :first-child {
      stroke: #0002;
      translate: 0.02px 0.055px;
    }

    :nth-child(2) {
      stroke: var(--gold-side);
      translate: 0.006px 0.026px;
    }
  }

  @keyframes sweep {
    from {
      stroke-dashoffset: 1.1;
    }
  }
}
</style>
