<script setup lang="ts">
import type { Mark } from '#machines/tic-tac-toe/players.ts'

/** A black or white stone, 100 units across, for use inside an SVG. Its rim shows it on a table of its own colour. */
defineProps<{ mark: Mark }>()

const COLOURS = {
  X: { face: '#2b2639', side: '#14111d', rim: 'light-dark(#14111d, #9a92bd)', gloss: '#ffffff4d' },
  O: { face: '#fbf8f2', side: '#d5cec1', rim: 'light-dark(#857a68, #d5cec1)', gloss: '#fff' },
}
</script>

<template>
  <g stroke="none">
    <circle cx="50" cy="50" r="50" :style="{ fill: COLOURS[mark].rim }" />
    <circle cx="50" cy="50" r="46" :fill="COLOURS[mark].side" />
    <circle cx="47.5" cy="46.5" r="41.5" :fill="COLOURS[mark].face" />
    <path d="M18 38q5-15 20-20" fill="none" :stroke="COLOURS[mark].gloss" stroke-width="7" />
  </g>
</template>
