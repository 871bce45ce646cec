<script setup lang="ts">
import { computed } from 'vue'
import { locateCell, type Board } from '#machines/rulebound/rules/things.ts'
import { CELL, listCells, repeatShape } from './scene.ts'

const { board } = defineProps<{ board: Board }>()

const SQUARE = `h${CELL}v${CELL}h-${CELL}z`

function isLightSquare(cell: number): boolean {
  const { x, y } = locateCell(board, cell)
  return (x + y) % 2 === 1
}

const lawn = computed(() => repeatShape(board, listCells(board), SQUARE))
const lightSquares = computed(() => repeatShape(board, listCells(board).filter(isLightSquare), SQUARE))
</script>

<template>
  <g stroke-width="12" stroke-linejoin="round">
    <path :d="lawn" stroke="var(--shadow)" transform="translate(2 8)" />
    <path :d="lawn" stroke="var(--tray-side)" transform="translate(0 5)" />
    <path :d="lawn" stroke="var(--tray-lit)" />
  </g>
  <path :d="lawn" fill="#275246" />
  <path :d="lightSquares" fill="#2c5b4d" />
</template>
