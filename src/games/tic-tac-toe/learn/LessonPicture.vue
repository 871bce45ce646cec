<script setup lang="ts">
import type { Lesson } from '#machines/tic-tac-toe/learn/lessons.ts'
import ComputerCharacter from '../table/ComputerCharacter.vue'

defineProps<{ lesson: Lesson }>()

interface Picture {
  X: number[]
  O: number[]
  /** The lines that the idea is about, from the centre of one square to that of another. */
  lines?: string
  /** Whose lines those are. */
  owner?: 'X' | 'O'
}

const FORK = 'M0 2V0h2'

const PICTURES: Record<Exclude<Lesson, 'volt'>, Picture> = {
  finish: { X: [0, 4, 8], O: [], lines: 'M0 0l2 2', owner: 'X' },
  block: { X: [5], O: [3, 4], lines: 'M0 1h2', owner: 'O' },
  fork: { X: [0, 1, 3], O: [], lines: FORK, owner: 'X' },
  'stop-fork': { X: [0], O: [1, 3], lines: FORK, owner: 'O' },
  openings: { X: [4], O: [0] },
}

const moveTo = (square: number): string => `M${square % 3} ${Math.floor(square / 3)}`
const drawAll = (squares: number[], shape: string): string =>
  squares.map((square) => moveTo(square) + shape).join('')
</script>

<template>
  <ComputerCharacter v-if="lesson === 'volt'" class="picture" level="best" />
  <svg v-else class="picture" viewBox="-0.55 -0.55 3.1 3.1" aria-hidden="true">
    <path class="grid" d="M.5-.4v2.8M1.5-.4v2.8M-.4.5h2.8M-.4 1.5h2.8" />
    <path class="lines" :class="PICTURES[lesson].owner" :d="PICTURES[lesson].lines" />
    <path class="X" :d="drawAll(PICTURES[lesson].X, 'm-.24-.24.48.48m0-.48-.48.48')" />
    <path class="O" :d="drawAll(PICTURES[lesson].O, 'm0-.27a.27.27 0 1 0 .001 0')" />
  </svg>
</template>

<style scoped>
.picture {
  display: block;
  width: 1em;
  height: 1em;
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.X,
.O {
  stroke: var(--mark);
  stroke-width: 0.2;
}

.grid {
  stroke: var(--ink-soft);
  stroke-width: 0.05;
  opacity: 0.4;
}

.lines {
  stroke-width: 0.92;
  opacity: 0.25;
}
</style>
