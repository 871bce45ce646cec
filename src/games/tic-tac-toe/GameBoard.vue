<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import { markOf, positionOf, type Table } from '../../../machines/tic-tac-toe/round.ts'
import { rulesOf } from '../../../machines/tic-tac-toe/rules/boards.ts'
import { placeName } from '../../../machines/tic-tac-toe/words.ts'
import MarkShape from '../../ui/MarkShape.vue'
import WinningLine from './WinningLine.vue'

const { table } = defineProps<{ table: Table }>()
defineEmits<{ play: [square: number] }>()

const rules = computed(() => rulesOf(table.settings.board))
const position = computed(() => positionOf(table))
const line = computed(() => position.value.outcome?.line ?? [])

const rows = computed(() => {
  const { width, height } = rules.value
  const squares = position.value.squares.map((side, square) => {
    const mark = side === undefined ? undefined : markOf(table.round, side)
    const inLine = line.value.includes(square)
    const label = `${placeName(square)}, ${mark ?? 'empty'}${inLine ? ', in the line' : ''}`
    return { square, mark, inLine, label, name: rules.value.nameOf(square) }
  })
  return Array.from({ length: height }, (_, row) => squares.slice(row * width, (row + 1) * width))
})

/** The one square that Tab stops at. */
const current = shallowRef(4)
const grid = useTemplateRef('grid')
const buttonAt = (square: number): HTMLElement | undefined => grid.value?.querySelectorAll('button')[square]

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
  if (toX >= 0 && toX < width && toY >= 0 && toY < height) buttonAt(toY * width + toX)?.focus()
}

defineExpose({
  focus: (): void => buttonAt(current.value)?.focus(),
  /** A shake of the head, or a blink where motion is unwelcome. */
  refuse(square: number): void {
    const still = matchMedia('(prefers-reduced-motion)').matches
    buttonAt(square)?.animate(
      still ? { opacity: [1, 0.6, 1] } : { rotate: ['0deg', '-3deg', '3deg', '-2deg', '0deg'] },
      280,
    )
  },
})
</script>

<template>
  <div class="board">
    <div class="sockets"><i v-for="square in position.squares.length" :key="square" /></div>
    <div ref="grid" role="grid" aria-label="Board" @keydown="onKey">
      <div v-for="(row, index) in rows" :key="index" role="row">
        <div v-for="{ square, mark, inLine, label, name } in row" :key="square" role="gridcell">
          <button
            class="tile"
            :class="[mark, { inLine }]"
            :data-square="name"
            :data-mark="mark ?? ''"
            :aria-label="label"
            :tabindex="square === current ? 0 : -1"
            @focus="current = square"
            @click="$emit('play', square)"
          >
            <MarkShape v-if="mark" :mark drawn />
          </button>
        </div>
      </div>
    </div>
    <WinningLine v-if="line.length > 0" :rules :line />
  </div>
</template>

<style src="./board.css" />
