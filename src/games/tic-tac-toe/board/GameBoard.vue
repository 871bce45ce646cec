<script lang="ts">
// This is shared by every instance, so that only the first has to wait for it.
const CoachDrawing = defineAsyncComponent(() => import('../coach/CoachDrawing.vue'))
</script>

<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef } from 'vue'
import { t } from '../text/table.ts'
import BoardSquare from './BoardSquare.vue'
import type { BoardControls, BoardProps, Decoration } from './position.ts'
import { useGridFocus } from './useGridFocus.ts'
import WinningLine from './WinningLine.vue'

const { position, notes, decorate } = defineProps<
  BoardProps & { decorate?: (square: number) => Decoration }
>()
defineEmits<{ play: [square: number] }>()

const grid = useTemplateRef('grid')
const tile = (square: number): HTMLElement | undefined => grid.value?.querySelectorAll('button')[square]
const { tabStop, moveFocus } = useGridFocus(position.layout, (square) => tile(square)?.focus())

const rows = computed(() => {
  const { width, height } = position.layout
  const squares = position.marks.map((mark, square) => ({
    square,
    mark,
    placeInLine: position.line.indexOf(square),
    note: notes?.squares[square],
    isTabStop: square === tabStop.value,
    ...decorate?.(square),
  }))
  return Array.from({ length: height }, (_, row) => squares.slice(row * width, (row + 1) * width))
})

const SHAKE = { rotate: ['0deg', '-3deg', '3deg', '-2deg', '0deg'] }
const BLINK = { opacity: [1, 0.6, 1] }

defineExpose<BoardControls>({
  focus: () => tile(tabStop.value)?.focus(),
  hasFocus: () => grid.value?.contains(document.activeElement) ?? false,
  shake: (square) =>
    void tile(square)?.animate(matchMedia('(prefers-reduced-motion)').matches ? BLINK : SHAKE, 280),
})
</script>

<template>
  <div class="board" dir="ltr" :class="{ ready: !viewOnly, 'line-loses': position.lineLoses }">
    <slot>
      <div class="sockets"><i v-for="square in 9" :key="square" /></div>
    </slot>
    <div ref="grid" role="grid" :aria-label="t('board.label')" @keydown="moveFocus">
      <!-- A move draws only the rows in which it has changed something. -->
      <div
        v-for="(row, index) in rows"
        :key="index"
        v-memo="[position.layout, ...row.flatMap(Object.values)]"
        role="row"
      >
        <BoardSquare
          v-for="each in row"
          :key="each.square"
          v-bind="each"
          :layout="position.layout"
          @focus="tabStop = each.square"
          @play="$emit('play', each.square)"
        />
      </div>
    </div>
    <CoachDrawing v-if="notes" :layout="position.layout" :notes />
    <WinningLine v-if="position.line.length > 0" :position />
    <slot name="after" />
  </div>
</template>

<style src="./board.css" />
