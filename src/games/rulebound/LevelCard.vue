<script setup lang="ts">
import { computed } from 'vue'
import { inMoves } from '#machines/rulebound/commentary.ts'
import { getBoard, type Level } from '#machines/rulebound/rules/level.ts'
import { thingCell, isWord, thingKind, drawingLayer, getWord } from '#machines/rulebound/rules/things.ts'

const { level, best, fewest } = defineProps<{
  level: Level
  number?: number
  best?: number
  fewest?: number
}>()

const board = computed(() => getBoard(level))
const corner = (cell: number): string =>
  `M${cell % board.value.width} ${Math.floor(cell / board.value.width)}`

/** The map in miniature: a path for the lawn, and one for each kind of thing. */
const lawn = computed(() => {
  const { width, height, outside } = board.value
  return `M0 0h${width}v${height}H0z${outside.map((cell) => `${corner(cell)}v1h1v-1z`).join('')}`
})
const dots = computed(() => {
  const paths = new Map<number, string>()
  for (const thing of board.value.things)
    paths.set(thingKind(thing), `${paths.get(thingKind(thing)) ?? ''}${corner(thingCell(thing))}m.5 .5h0`)
  return [...paths].sort(([a], [b]) => drawingLayer(a) - drawingLayer(b))
})
const isPerfect = computed(() => best !== undefined && best <= (fewest ?? 0))
</script>

<template>
  <button class="level-card" :class="{ won: best, perfect: isPerfect }">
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
    <strong
      >{{ number ? `${number}. ` : '' }}<bdi>{{ level.name }}</bdi></strong
    >
    <span>{{ best ? `${isPerfect ? 'Perfect' : 'Best'}: ${inMoves(best)}` : 'Not won yet' }}</span>
  </button>
</template>

<style>
@layer game {
  .level-card {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.45rem;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0.22rem var(--surface-side);
    font-size: 0.85rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
    cursor: pointer;
    transition: translate 0.1s;

    &:hover {
      translate: 0 -0.15rem;
    }

    &[aria-current='true'] {
      box-shadow:
        0 0 0 0.14rem var(--accent),
        0 0.22rem 0 0.14rem var(--accent-side);
    }

    svg {
      width: 100%;
      aspect-ratio: 8 / 5;
    }

    strong {
      max-height: 3.5em;
      overflow: hidden;
    }

    span {
      padding: 0.15em;
      border-radius: 0.6em;
      color: var(--ink-soft);
      font-size: 0.88em;
    }

    &.won span {
      color: #12351f;
      background: #b6ec9a;
    }

    &.perfect span {
      color: #2c2350;
      background: var(--gold);
    }
  }
}
</style>
