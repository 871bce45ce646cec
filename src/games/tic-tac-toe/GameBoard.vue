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
  <div class="board" :class="{ decided: line.length > 0 }">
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

<style>
.board {
  /* One hundredth of a square's width. */
  --u: calc(var(--board) * 0.0031);
  position: relative;
  width: var(--board);
  height: var(--board);
  padding: calc(var(--board) * 0.035);
  border-radius: 9%;
  background: linear-gradient(140deg, var(--tray-lit), var(--tray) 60%);
  box-shadow:
    inset calc(var(--u) * 0.8) calc(var(--u) * 1.2) var(--u) #ffffff40,
    inset calc(var(--u) * -1) calc(var(--u) * -3.5) 0 var(--tray-side),
    calc(var(--u) * 1) calc(var(--u) * 2) calc(var(--u) * 3) var(--shadow),
    calc(var(--u) * 5) calc(var(--u) * 9) calc(var(--u) * 14) var(--shadow);

  [role='grid'],
  [role='row'] {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
    height: 100%;
  }

  [role='row'] {
    grid-auto-flow: column;
  }

  [role='gridcell'] {
    position: relative;
  }
}

.tile {
  --lift: 5;
  position: absolute;
  inset: 4.5%;
  width: 91%;
  height: 91%;
  padding: 0;
  border-radius: 19%;
  background: linear-gradient(140deg, var(--tile-lit), var(--tile) 70%);
  box-shadow:
    inset var(--u) calc(var(--u) * 1.4) calc(var(--u) * 0.6) var(--gloss),
    calc(var(--u) * var(--lift) * 0.15) calc(var(--u) * var(--lift)) 0 var(--tile-side),
    calc(var(--u) * var(--lift) * 0.6) calc(var(--u) * var(--lift) * 1.7) calc(var(--u) * 5) #0b062e8c;
  translate: 0 calc(var(--u) * (1 - var(--lift)));
  cursor: inherit;
  transition: translate 80ms;

  .mark {
    display: block;
    width: 100%;
    filter: drop-shadow(calc(var(--u) * 1.8) calc(var(--u) * 2.8) calc(var(--u) * 2) var(--shadow));
  }

  &:focus-visible {
    outline: max(3px, var(--u) * 2) solid var(--gold);
    outline-offset: max(1px, var(--u) * 0.6);
  }

  &.X,
  &.O {
    --lift: 2.5;
  }

  &.inLine {
    --lift: 5;
    background: linear-gradient(140deg, light-dark(#fffbe6, #7a6fd0), light-dark(#ffe9a3, #5d52ad));
  }

  .decided &:not(.inLine) .mark {
    opacity: 0.45;
    transition: opacity 0.4s 0.3s;
  }

  @media (hover: hover) {
    .ready &[data-mark='']:hover {
      --lift: 6.5;
      background: var(--tile-lit);
    }
  }

  .ready &[data-mark]:active {
    --lift: 1.5;
  }
}
</style>
