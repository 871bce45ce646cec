<script setup lang="ts">
import { computed } from 'vue'
import CharacterFace from './CharacterFace.vue'
import type { Expression } from './expressions.ts'

const { mark, expression = 'smiling' } = defineProps<{ mark: 'X' | 'O'; expression?: Expression }>()

type Poses = Partial<Record<Expression, string>> & { smiling: string }

/** X's upper strokes are its arms, so its whole body changes with its pose. */
const X_BODIES: Poses = {
  smiling: 'M23 26 75 82M77 26 25 82',
  cheering: 'M21 19Q28 40 50 54L75 82M79 19Q72 40 50 54L25 82',
  sulking: 'M17 42Q36 34 50 54L72 82M83 42Q64 34 50 54L28 82',
}
const O_ARMS: Poses = {
  smiling: 'M15 58Q6 62 6 71M85 56q9-2 10-12',
  cheering: 'M16 44Q6 38 5 24M84 44q10-6 11-20',
  sulking: 'M16 62q-5 8-3 18M84 62q5 8 3 18',
}
const O_RING = 'M50 21a31 31 0 1 0 .1 0'

const body = computed(() => (mark === 'O' ? O_RING : (X_BODIES[expression] ?? X_BODIES.smiling)))
</script>

<template>
  <svg class="character" :class="mark" viewBox="0 0 100 100" aria-hidden="true">
    <g stroke="var(--mark-side)" :stroke-width="mark === 'X' ? 28 : 14">
      <path
        v-if="mark === 'O'"
        :d="`M40 88v9h-6m26-9v9h6${O_ARMS[expression] ?? O_ARMS.smiling}`"
        stroke-width="6"
      />
      <path :d="body" transform="translate(1 3)" :fill="mark === 'O' ? '#fff3df' : 'none'" />
      <path :d="body" stroke="var(--mark)" />
    </g>
    <path v-if="mark === 'O'" d="M22 38q5-11 17-15" stroke="#fff6" stroke-width="4" />
    <CharacterFace :expression transform="translate(50 48)" />
  </svg>
</template>

<style>
@layer ui {
  .character {
    display: block;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
}
</style>
