<script setup lang="ts">
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import CharacterFace from '#ui/CharacterFace.vue'
import type { Expression } from '#ui/expressions.ts'
import StoneShape from '../board/StoneShape.vue'

/** A black or white stone as a character. It stands in for X or O on a board that has stones. */
const { expression = 'smiling' } = defineProps<{ mark: Mark; expression?: Expression }>()

const ARMS: Partial<Record<Expression, string>> = {
  cheering: 'M16 44Q6 38 5 24M84 44q10-6 11-20',
  sulking: 'M16 62q-5 8-3 18M84 62q5 8 3 18',
}
const RESTING_ARMS = 'M15 58Q6 62 6 71M85 58q9 4 9 13'
</script>

<template>
  <svg class="character stone" :class="mark" viewBox="0 0 100 100" aria-hidden="true">
    <path class="limbs" :d="`M40 88v9h-6m26-9v9h6${ARMS[expression] ?? RESTING_ARMS}`" stroke-width="6" />
    <StoneShape :mark transform="translate(11 14) scale(.78)" />
    <CharacterFace
      :expression
      :ink="mark === 'X' ? '#fff' : undefined"
      transform="translate(50 49) scale(1.2)"
    />
  </svg>
</template>

<style scoped>
.limbs {
  stroke: light-dark(#14111d, #9a92bd);

  .O > & {
    stroke: light-dark(#857a68, #d5cec1);
  }
}
</style>
