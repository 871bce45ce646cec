<script setup lang="ts">
import type { Table } from '#machines/tic-tac-toe/round.ts'
import { isSolved, rulesOf } from '#machines/tic-tac-toe/rules/boards.ts'
import type { ComponentLoader } from '#ui/lazy.ts'
import LazyView from '#ui/LazyView.vue'
import GameBoard from './GameBoard.vue'

defineProps<{ table: Table }>()

const loadLarge: ComponentLoader = () => import('./large/LargeBoard.vue')
</script>

<template>
  <GameBoard v-if="isSolved(rulesOf(table.settings.board))" :table />
  <LazyView v-else :key="table.settings.board" :load="loadLarge" :table />
</template>
