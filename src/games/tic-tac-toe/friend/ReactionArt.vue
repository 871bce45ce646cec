<script setup lang="ts">
import type { Reaction } from '#machines/tic-tac-toe/match/live/protocol.ts'
import CharacterFace from '#ui/CharacterFace.vue'
import type { Expression } from '#ui/expressions.ts'

defineProps<{ reaction: Reaction }>()

/** Each has its own outline as well as its own colour, so that it can be told apart at any size. */
const LOOKS: Record<Reaction, { body: string; colour: string; side: string; expression: Expression }> = {
  hello: {
    body: 'M38 92Q26 86 11 58q6-9 17 5l-4-39q6-9 12-1l4 17 2-29q7-7 12 0l2 28 7-24q8-5 11 3l-4 26 10-15q9-2 8 7L75 76q-4 14-15 16z',
    colour: '#ffb27a',
    side: '#d9773a',
    expression: 'smiling',
  },
  wow: {
    body: 'm50 6 11 17 19-7-1 20 17 12-16 12 4 21-21-3-13 17-12-17-21 3 3-21L4 48l17-12-1-20 19 7z',
    colour: '#ff8fb4',
    side: '#d14b7d',
    expression: 'surprised',
  },
  thinking: {
    body: 'M26 72a18 18 0 0 1-5-35 20 20 0 0 1 32-17 19 19 0 0 1 28 17 18 18 0 0 1-6 35q-9 10-24 4-16 6-25-4M20 84a4 4 0 1 0 .1 0M8 93a1.5 1.5 0 1 0 .1 0',
    colour: '#c9b8ff',
    side: '#8a70dd',
    expression: 'thinking',
  },
  oops: {
    body: 'M54 6q2 14 18 30 12 12 12 26c0 40-68 40-68 0q0-15 14-28Q46 20 54 6',
    colour: '#6fd6f7',
    side: '#1c94bf',
    expression: 'sulking',
  },
  wellPlayed: {
    body: 'M26 10h48v8h18q2 30-22 35-5 10-14 13v11h12l4 14H28l4-14h12V66q-9-3-14-13Q6 48 8 18h18zm-9 17q1 13 8 16V27zm66 0h-8v16q7-3 8-16',
    colour: '#ffd447',
    side: '#c98a0a',
    expression: 'cheering',
  },
}

/** Where each one's eyes are. */
const FACE_AT: Record<Reaction, string> = {
  hello: '51 60',
  wow: '50 46',
  thinking: '51 45',
  oops: '50 58',
  wellPlayed: '50 32',
}
</script>

<template>
  <svg class="character" viewBox="0 0 100 100" aria-hidden="true">
    <g stroke-width="4" fill-rule="evenodd">
      <path
        :d="LOOKS[reaction].body"
        transform="translate(1 4)"
        :fill="LOOKS[reaction].side"
        :stroke="LOOKS[reaction].side"
      />
      <path :d="LOOKS[reaction].body" :fill="LOOKS[reaction].colour" :stroke="LOOKS[reaction].colour" />
    </g>
    <CharacterFace
      :expression="LOOKS[reaction].expression"
      :transform="`translate(${FACE_AT[reaction]}) scale(1.35)`"
    />
  </svg>
</template>
