<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { describeCell } from '../text/describe/game.ts'
import { t } from '../text/game.ts'
import { startPosition } from '#machines/rulebound/engine/position.ts'
import { thingCell, type Board } from '#machines/rulebound/rules/things.ts'
import { useGameKeys } from '#ui/keys.ts'
import BoardPicture from '../board/BoardPicture.vue'
import { CELL, cellCorner, toScene } from '../board/scene.ts'
import { preventFling } from '../board/touch.ts'
import { useCursor } from './useCursor.ts'

const { board } = defineProps<{ board: Board }>()
const emit = defineEmits<{ paint: [cell: number, continuesStroke: boolean]; erase: [cell: number] }>()

// A thing's id is its cell here, so that painting one thing does not send the others sliding.
const scene = computed(() =>
  toScene(board, { ...startPosition(board), ids: Uint32Array.from(board.things, thingCell) }),
)
const { cell, moveBy, moveTo } = useCursor(() => board)

const canvas = useTemplateRef('canvas')
const bounds = useTemplateRef('bounds')
onMounted(() => canvas.value?.focus())

/** A press may begin off the map. The stroke then starts at the first cell that the pointer reaches. */
let pointer: 'up' | 'pressed' | 'painting' = 'up'

function followPointer({ clientX, clientY, buttons }: PointerEvent): void {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(bounds.value?.getScreenCTM()?.inverse())
  const passed = moveTo({ x: Math.floor(x / CELL), y: Math.floor(y / CELL) })
  if (!passed || pointer === 'up' || !(buttons & 1)) return
  if (pointer === 'pressed') emit('paint', cell.value, false)
  // A quick drag reports only some of the cells that it crosses, so the gaps are painted too.
  else for (const each of passed) emit('paint', each, true)
  pointer = 'painting'
}

function press(event: PointerEvent): void {
  pointer = 'pressed'
  followPointer(event)
}

const release = (): void => void (pointer = 'up')

/** The palette and the buttons have their own use for these keys, so they work only while the map has the focus. */
const whileFocused = (action: () => void) => (event: KeyboardEvent) =>
  event.target === canvas.value && action()
const paint = whileFocused(() => emit('paint', cell.value, false))
const erase = whileFocused(() => emit('erase', cell.value))

useGameKeys({
  ArrowLeft: whileFocused(() => moveBy(-1, 0)),
  ArrowRight: whileFocused(() => moveBy(1, 0)),
  ArrowUp: whileFocused(() => moveBy(0, -1)),
  ArrowDown: whileFocused(() => moveBy(0, 1)),
  Space: paint,
  Enter: paint,
  Delete: erase,
  Backspace: erase,
})
</script>

<template>
  <div
    ref="canvas"
    class="editor-canvas"
    role="application"
    tabindex="0"
    :aria-label="t('editor.canvas')"
    data-repeats
    @pointerdown="press"
    @pointermove="followPointer"
    @pointerup="release"
    @touchmove="preventFling"
  >
    <BoardPicture :key="`${board.width} ${board.height}`" :board :scene>
      <rect ref="bounds" class="bounds" :width="board.width * CELL" :height="board.height * CELL" />
      <rect
        class="cursor"
        :width="CELL"
        :height="CELL"
        rx="5"
        :transform="`translate(${cellCorner(board, cell).join(' ')})`"
      />
    </BoardPicture>
    <p class="unseen" aria-live="polite">{{ describeCell(board, cell) }}</p>
  </div>
</template>

<style scoped>
.editor-canvas {
  width: 100%;
  height: 100%;
  outline: none;
  cursor: crosshair;
  touch-action: pinch-zoom;

  .bounds {
    fill: none;
    stroke: var(--tray-lit);
    stroke-dasharray: 3;
  }

  .cursor {
    fill: none;
    stroke-width: 2;
  }

  &:is(:hover, :focus-visible) .cursor {
    stroke: var(--gold);
  }
}
</style>
