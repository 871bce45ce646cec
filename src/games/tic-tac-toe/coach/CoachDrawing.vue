<script setup lang="ts">
import { computed } from 'vue'
import { isSolved } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'
import { centreOf, hasStones, viewBoxOf } from '../board/geometry.ts'
import type { BoardNotes } from '../board/position.ts'

const { layout, notes } = defineProps<{ layout: Layout; notes: BoardNotes }>()

const STAR = 'M0-1 .3-.4.95-.31.48.16.59.81 0 .5-.59.81-.48.16-.95-.31-.3-.4z'

/** A line is circled like a word in a word search, which leaves its marks in full view. */
const loops = computed(() =>
  notes.lines.map(({ kind, mark, squares }) => {
    const [from, to] = [centreOf(layout, squares[0]), centreOf(layout, squares.at(-1))]
    const radius = hasStones(layout) ? 0.56 : 0.39
    const length = Math.hypot(to.x - from.x, to.y - from.y)
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
    return {
      key: `${kind} ${squares.join()}`,
      class: [kind, mark],
      d: `M0 ${-radius}h${length}a${radius} ${radius} 0 0 1 0 ${2 * radius}H0a${radius} ${radius} 0 0 1 0 ${-2 * radius}z`,
      transform: `translate(${from.x} ${from.y}) rotate(${angle})`,
    }
  }),
)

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
    :class="{ fine: isSolved(layout) }"
    :viewBox="viewBoxOf(layout)"
    aria-hidden="true"
  >
    <path v-for="{ key, ...loop } in loops" :key class="loop" v-bind="loop" />
    <g v-for="{ square, sign, transform } in signs" :key="square" class="sign" :class="sign" :transform>
      <circle v-if="sign === 'ring' || sign === 'mistake'" class="halo" />
      <path v-if="sign === 'star'" class="badge" :d="STAR" />
      <g v-else-if="sign !== 'ring'" class="badge">
        <circle r="0.85" />
        <path d="M0-.45v.5M0 .46v0" />
      </g>
    </g>
  </svg>
</template>

<style src="./drawing.css" />
