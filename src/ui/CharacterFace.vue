<script setup lang="ts">
import type { Expression } from './expressions.ts'

/** Eyes and a mouth for any character. It is part of an SVG, with its origin between the eyes. */
const { ink = '#2c2350' } = defineProps<{
  expression: Expression
  mouthless?: boolean
  /** The colour of the brows and the mouth. */
  ink?: string
}>()

const FACES: Record<Expression, { pupils?: string; lines?: string; mouth: string }> = {
  smiling: { pupils: 'M-7 .5v0M9 .5v0', mouth: 'M-5 10q5 2 10 0-5 8-10 0' },
  thinking: { pupils: 'M-10-2.5v0M6-2.5v0', lines: 'M-13-10h8m8-2q5-3 10 1', mouth: 'm-3 12 7-1' },
  surprised: { pupils: 'M-8 0v0M8 0v0', mouth: 'M0 10a2 2.5 0 1 0 .1 0' },
  cheering: { lines: 'M-13 1q5-9 10 0m6 0q5-9 10 0', mouth: 'M-7 7H7c0 11-14 11-14 0' },
  sulking: { pupils: 'M-7 2.5v0M7 2.5v0', lines: 'm-14-6 9-4m19 4-9-4', mouth: 'M-5 14q5-6 10 0-5-4-10 0' },
  dozing: { lines: 'M-13 0q5 6 10 0m6 0q5 6 10 0', mouth: 'M-2 12h4' },
}
</script>

<template>
  <g :stroke="ink" stroke-width="2.2">
    <template v-if="FACES[expression].pupils">
      <path d="M-8 0v0M8 0v0" stroke="#fff" stroke-width="14" />
      <path :d="FACES[expression].pupils" stroke="#2c2350" stroke-width="7" />
    </template>
    <path :d="FACES[expression].lines" />
    <path v-if="!mouthless" :d="FACES[expression].mouth" :fill="ink" />
    <path v-if="expression === 'sulking'" d="M13 7c7 9-7 9 0 0" fill="#9fe3ff" stroke="#9fe3ff" />
  </g>
</template>
