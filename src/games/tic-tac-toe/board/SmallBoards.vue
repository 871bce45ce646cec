<script setup lang="ts">
import MarkShape from '#ui/MarkShape.vue'
import type { SmallBoard } from './position.ts'

defineProps<{ boards: readonly SmallBoard[]; open: readonly number[] }>()
</script>

<template>
  <div class="small-boards" aria-hidden="true">
    <div v-for="(board, index) in boards" :key="index" :class="{ open: open.includes(index) }">
      <MarkShape v-if="board === 'X' || board === 'O'" :mark="board" drawn />
    </div>
  </div>
</template>
