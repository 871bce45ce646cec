<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t } from '#locales/tic-tac-toe.ts'
import MarkShape from '#ui/MarkShape.vue'
import type { BoardControls, BoardProps } from './position.ts'
import { presentSquare, type Decoration } from './squares.ts'
import { useGridFocus } from './useGridFocus.ts'
import WinningLine from './WinningLine.vue'

const { position, notes, decorate } = defineProps<
  BoardProps & { decorate?: (square: number) => Decoration }
>()
defineEmits<{ play: [square: number]; press: [event: PointerEvent] }>()

const rows = computed(() => {
  const { width, height } = position.layout
  const squares = position.marks.map((_, square) =>
    presentSquare(position, square, notes?.[square], decorate?.(square)),
  )
  return Array.from({ length: height }, (_, row) => squares.slice(row * width, (row + 1) * width))
})

const grid = useTemplateRef('grid')
const tile = (square: number): HTMLElement | undefined => grid.value?.querySelectorAll('button')[square]
const { tabStop, moveFocus } = useGridFocus(position.layout, (square) => tile(square)?.focus())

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
  <div class="board" :class="{ ready: !viewOnly }" @pointerdown="$emit('press', $event)">
    <slot>
      <div class="sockets"><i v-for="square in 9" :key="square" /></div>
    </slot>
    <div ref="grid" role="grid" :aria-label="t('board.label')" @keydown="moveFocus">
      <div v-for="(row, index) in rows" :key="index" role="row">
        <div v-for="{ square, mark, note, classes, label } in row" :key="square" role="gridcell">
          <button
            class="tile"
            :class="classes"
            :data-square="position.layout.names[square]"
            :data-mark="mark ?? ''"
            :aria-label="label"
            :tabindex="square === tabStop ? 0 : -1"
            @focus="tabStop = square"
            @click="$emit('play', square)"
          >
            <MarkShape v-if="mark" :mark drawn />
            <span v-else-if="note" class="note"
              ><strong>{{ note.title }}</strong> {{ note.reason }}</span
            >
          </button>
        </div>
      </div>
    </div>
    <WinningLine v-if="position.line.length > 0" :layout="position.layout" :line="position.line" />
  </div>
</template>

<style src="./board.css" />
<style src="./notes.css" />
