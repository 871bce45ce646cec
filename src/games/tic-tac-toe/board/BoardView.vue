<script lang="ts">
// This is shared by every instance, so that only the first has to wait for it.
const LargeBoard = defineAsyncComponent(() => import('./LargeBoard.vue'))
</script>

<script setup lang="ts">
import { defineAsyncComponent, useTemplateRef } from 'vue'
import { isSolved } from '#machines/tic-tac-toe/rules/boards.ts'
import GameBoard from './GameBoard.vue'
import { forwardControls, type BoardControls, type BoardProps } from './position.ts'

const props = defineProps<BoardProps>()
defineEmits<{ play: [square: number] }>()

const board = useTemplateRef<BoardControls>('board')
defineExpose(forwardControls(() => board.value))
</script>

<template>
  <GameBoard v-if="isSolved(position.layout)" ref="board" v-bind="props" @play="$emit('play', $event)" />
  <LargeBoard v-else ref="board" :key="position.layout.id" v-bind="props" @play="$emit('play', $event)" />
</template>
