<script setup lang="ts">
import { computed } from 'vue'
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'
import { centreOf, viewBoxOf } from '../board/geometry.ts'
import type { BoardNotes } from '../board/position.ts'
import BoardLabels from './BoardLabels.vue'
import { toLoops } from './loops.ts'

const { layout, notes } = defineProps<{ layout: Layout; notes: BoardNotes }>()

const STAR = 'M0-1 .3-.4.95-.31.48.16.59.81 0 .5-.59.81-.48.16-.95-.31-.3-.4z'

const loops = computed(() => toLoops(layout, notes.lines))

const signs = computed(() =>
  Object.entries(notes.squares).flatMap(([square, note]) => {
    const { x, y } = centreOf(layout, Number(square))
    return note?.sign ? [{ square, sign: note.sign, transform: `translate(${x} ${y})` }] : []
  }),
)
</script>

<template>
  <svg
    class="coach-drawing"
    :style="{ '--span': Math.max(layout.width, layout.height) }"
    :viewBox="viewBoxOf(layout)"
    aria-hidden="true"
  >
    <path v-for="(loop, index) in loops" :key="index" class="loop" v-bind="loop" />
    <g v-for="{ square, sign, transform } in signs" :key="square" class="sign" :class="sign" :transform>
      <circle v-if="sign === 'ring' || sign === 'mistake'" class="halo" />
      <path v-if="sign === 'star'" class="badge" :d="STAR" />
      <g v-else-if="sign !== 'ring'" class="badge">
        <circle r="0.85" />
        <path d="M0-.45v.5M0 .46v0" />
      </g>
    </g>
  </svg>
  <BoardLabels v-if="notes.labels" :layout :labels="notes.labels" />
</template>

<style src="./drawing.css" />
