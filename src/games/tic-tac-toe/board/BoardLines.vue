<script setup lang="ts">
import { computed } from 'vue'
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'
import { viewBoxOf } from './geometry.ts'

const { layout } = defineProps<{ layout: Layout }>()

const lines = computed(() => {
  const { width, height } = layout
  const across = Array.from({ length: height }, (_, y) => `M0 ${y}h${width - 1}`)
  const down = Array.from({ length: width }, (_, x) => `M${x} 0v${height - 1}`)
  return [...across, ...down].join('')
})

/** The star points: one near each corner, and one in the middle if lines cross there. */
const stars = computed(() => {
  const { width, height } = layout
  const shortest = Math.min(width, height)
  const inset = shortest > 11 ? 3 : 2
  const corners = [inset, width - 1 - inset].flatMap((x) =>
    [inset, height - 1 - inset].map((y) => ({ x, y })),
  )
  const middle = { x: (width - 1) / 2, y: (height - 1) / 2 }
  return [...(shortest > 7 ? corners : []), ...(width % 2 === 1 && height % 2 === 1 ? [middle] : [])]
})
</script>

<template>
  <svg class="board-lines" :viewBox="viewBoxOf(layout)" aria-hidden="true">
    <g transform="translate(.5 .5)">
      <path :d="lines" />
      <rect :width="layout.width - 1" :height="layout.height - 1" />
      <circle v-for="{ x, y } in stars" :key="`${x} ${y}`" :cx="x" :cy="y" r="0.12" />
    </g>
  </svg>
</template>

<style src="./stones.css" />
