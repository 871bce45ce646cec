<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { placeOf } from '#machines/rulebound/commentary.ts'
import { startPosition } from '#machines/rulebound/engine/position.ts'
import {
  thingCell,
  thingFacing,
  thingKind,
  MOVE_NAMES,
  kindName,
  type Board,
} from '#machines/rulebound/rules/things.ts'
import BoardPicture from './BoardPicture.vue'
import { CELL, cellCorner } from './sprites.ts'
import { holdStill } from './swipe.ts'

const { board } = defineProps<{ board: Board }>()
const emit = defineEmits<{ paint: [cell: number, continuesStroke: boolean]; erase: [cell: number] }>()

// Things are known by their cells here, so that painting one does not send the others sliding.
const position = computed(() => ({ ...startPosition(board), ids: Uint32Array.from(board.things, thingCell) }))

const wanted = shallowRef({ x: 0, y: 0 })
const clamp = (value: number, length: number): number => Math.max(0, Math.min(length - 1, value))
const at = computed(() => ({ x: clamp(wanted.value.x, board.width), y: clamp(wanted.value.y, board.height) }))
const cursor = computed(() => at.value.y * board.width + at.value.x)

const spoken = computed(() => {
  const things = board.things.filter((thing) => thingCell(thing) === cursor.value)
  const names = things.map(
    (thing) =>
      kindName(thingKind(thing)) + (thingFacing(thing) ? ` facing ${MOVE_NAMES[thingFacing(thing)]}` : ''),
  )
  return `${placeOf(board, cursor.value)}: ${names.join(', ') || (board.outside.includes(cursor.value) ? 'cut out' : 'vacant')}`
})

/** While the pointer is down: the cell that it last painted. */
let stroke: { last?: { x: number; y: number } } | undefined

function follow(event: PointerEvent): void {
  const matrix = (event.currentTarget as Element).querySelector('svg')?.getScreenCTM()?.inverse()
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix)
  const [x, y] = [Math.floor(point.x / CELL), Math.floor(point.y / CELL)]
  if (x !== clamp(x, board.width) || y !== clamp(y, board.height)) return
  wanted.value = { x, y }
  if (!stroke || !(event.buttons & 1)) return
  const { last } = stroke
  stroke.last = { x, y }
  if (!last) return emit('paint', cursor.value, false)
  // A quick drag reports only some of the cells that it crosses.
  const steps = Math.max(Math.abs(x - last.x), Math.abs(y - last.y))
  const between = (from: number, to: number, step: number): number =>
    Math.round(from + ((to - from) * step) / steps)
  for (let step = 1; step <= steps; step++)
    emit('paint', between(last.y, y, step) * board.width + between(last.x, x, step), true)
}

function press(event: PointerEvent): void {
  stroke = {}
  follow(event)
}

const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

function type(event: KeyboardEvent): void {
  const step = STEPS[event.key]
  if (step) wanted.value = { x: at.value.x + step[0], y: at.value.y + step[1] }
  else if (event.key === ' ' || event.key === 'Enter') emit('paint', cursor.value, false)
  else if (event.key === 'Delete' || event.key === 'Backspace') emit('erase', cursor.value)
  else return
  event.preventDefault()
}
</script>

<template>
  <div
    class="editor-canvas"
    role="application"
    tabindex="0"
    aria-label="Map. Arrow keys choose a cell, Space paints it and Delete clears it."
    @pointerdown="press"
    @pointermove="follow"
    @touchmove="holdStill"
    @pointerup="stroke = undefined"
    @keydown="type"
  >
    <BoardPicture :key="`${board.width} ${board.height}`" :board :position>
      <rect class="bounds" :width="board.width * CELL" :height="board.height * CELL" />
      <rect
        class="cursor"
        :width="CELL"
        :height="CELL"
        rx="5"
        :transform="`translate(${cellCorner(board, cursor).join(' ')})`"
      />
    </BoardPicture>
    <p class="unseen" aria-live="polite">{{ spoken }}</p>
  </div>
</template>

<style>
@layer game {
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
}
</style>
