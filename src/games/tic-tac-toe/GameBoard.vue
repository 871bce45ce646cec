<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { Notes } from '#machines/tic-tac-toe/coach/advice.ts'
import { markOf, positionOf, type Table } from '#machines/tic-tac-toe/round.ts'
import { rulesOf } from '#machines/tic-tac-toe/rules/boards.ts'
import { placeName } from '#machines/tic-tac-toe/words.ts'
import MarkShape from '#ui/MarkShape.vue'
import WinningLine from './WinningLine.vue'

const { table, notes, decorate } = defineProps<{
  table: Table
  notes?: Notes
  /** What a larger board adds to a square: classes, and words for its name. */
  decorate?: (square: number) => { classes: object; words: string }
}>()
defineEmits<{ play: [square: number] }>()

const rules = computed(() => rulesOf(table.settings.board))
const position = computed(() => positionOf(table))
const line = computed(() => position.value.outcome?.line ?? [])

const rows = computed(() => {
  const { width, height } = rules.value
  const squares = position.value.squares.map((side, square) => {
    const mark = side === undefined ? undefined : markOf(table.round, side)
    const inLine = line.value.includes(square)
    const note = notes?.[square]
    const { classes, words } = decorate?.(square) ?? {}
    const parts = [
      placeName(rules.value, square),
      mark ?? 'empty',
      inLine && 'in the line',
      words,
      note?.title,
      note?.reason,
    ]
    return {
      square,
      mark,
      note,
      classes: [mark, note?.tone, classes, { inLine }],
      label: parts.filter(Boolean).join(', '),
    }
  })
  return Array.from({ length: height }, (_, row) => squares.slice(row * width, (row + 1) * width))
})

/** The one square that Tab stops at. */
const current = shallowRef(rules.value.width * (rules.value.height >> 1) + (rules.value.width >> 1))
const grid = useTemplateRef('grid')

function onKey(event: KeyboardEvent): void {
  const { width, height } = rules.value
  const x = current.value % width
  const y = (current.value - x) / width
  const [toX, toY] =
    {
      ArrowLeft: [x - 1, y],
      ArrowRight: [x + 1, y],
      ArrowUp: [x, y - 1],
      ArrowDown: [x, y + 1],
      Home: [0, y],
      End: [width - 1, y],
    }[event.key] ?? []
  if (toX === undefined || toY === undefined || event.altKey) return
  event.preventDefault()
  if (toX >= 0 && toX < width && toY >= 0 && toY < height)
    grid.value?.querySelectorAll('button')[toY * width + toX]?.focus()
}
</script>

<template>
  <div class="board">
    <slot
      ><div class="sockets"><i v-for="square in 9" :key="square" /></div
    ></slot>
    <div ref="grid" role="grid" aria-label="Board" @keydown="onKey">
      <div v-for="(row, index) in rows" :key="index" role="row">
        <div v-for="{ square, mark, note, classes, label } in row" :key="square" role="gridcell">
          <button
            class="tile"
            :class="classes"
            :data-square="rules.names[square]"
            :data-mark="mark ?? ''"
            :aria-label="label"
            :tabindex="square === current ? 0 : -1"
            @focus="current = square"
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
    <WinningLine v-if="line.length > 0" :rules :line />
  </div>
</template>

<style src="./board.css" />
