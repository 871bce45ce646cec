<script setup lang="ts">
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import MarkShape from '#ui/MarkShape.vue'
import { playsStones } from './geometry.ts'
import StoneShape from './StoneShape.vue'

/** What a mark puts on this board, at the size of a letter: an X or an O, or a stone. */
defineProps<{ mark: Mark; board: string }>()
</script>

<template>
  <svg v-if="playsStones(board)" class="mark" viewBox="-12 -12 124 124" aria-hidden="true">
    <StoneShape :mark />
  </svg>
  <MarkShape v-else :mark />
</template>
