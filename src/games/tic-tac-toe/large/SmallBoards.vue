<script setup lang="ts">
import { markOf, type Round } from '#machines/tic-tac-toe/round.ts'
import type { Outcome } from '#machines/tic-tac-toe/rules/types.ts'
import MarkShape from '#ui/MarkShape.vue'

defineProps<{ round: Round; boards: readonly (Outcome | null)[]; open: number[] }>()
</script>

<template>
  <div class="small-boards" aria-hidden="true">
    <div v-for="(ending, board) in boards" :key="board" :class="{ open: open.includes(board) }">
      <MarkShape v-if="ending && ending.winner !== null" :mark="markOf(round, ending.winner)" drawn />
    </div>
  </div>
</template>
