<script setup lang="ts">
import { computed } from 'vue'
import {
  drawingLayer,
  getWord,
  isWord,
  locateCell,
  thingCell,
  thingKind,
  type Board,
} from '#machines/rulebound/rules/things.ts'

const { board } = defineProps<{ board: Board }>()

function moveTo(cell: number): string {
  const { x, y } = locateCell(board, cell)
  return `M${x} ${y}`
}

const lawn = computed(() => {
  const holes = board.outside.map((cell) => `${moveTo(cell)}v1h1v-1z`)
  return `M0 0h${board.width}v${board.height}H0z${holes.join('')}`
})

/** One path of dots for each kind of thing, lowest first. */
const dots = computed(() => {
  const paths = new Map<number, string>()
  for (const thing of board.things) {
    const kind = thingKind(thing)
    paths.set(kind, `${paths.get(kind) ?? ''}${moveTo(thingCell(thing))}m.5 .5h0`)
  }
  return [...paths].sort(([a], [b]) => drawingLayer(a) - drawingLayer(b))
})
</script>

<template>
  <svg :viewBox="`0 0 ${board.width} ${board.height}`" aria-hidden="true">
    <path :d="lawn" fill="#2b5a4c" />
    <path
      v-for="[kind, d] in dots"
      :key="kind"
      :d
      :stroke="isWord(kind) ? '#fff' : getWord(kind).colour"
      :stroke-width="isWord(kind) ? 0.6 : drawingLayer(kind) > 0 ? 0.85 : 1"
      :stroke-linecap="isWord(kind) || drawingLayer(kind) === 0 ? 'square' : 'round'"
    />
  </svg>
</template>
