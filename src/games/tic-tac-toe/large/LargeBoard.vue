<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { markOf, markToMove, positionOf, type Table } from '#machines/tic-tac-toe/round.ts'
import { rulesOf } from '#machines/tic-tac-toe/rules/boards.ts'
import { boardOf, squareAt } from '#machines/tic-tac-toe/rules/ultimate.ts'
import { digitOf, useWindowEvent } from '#ui/listen.ts'
import GameBoard from '../GameBoard.vue'
import SmallBoards from './SmallBoards.vue'

const { table } = defineProps<{ table: Table }>()
const emit = defineEmits<{ play: [square: number] }>()

/** A finger covers several squares narrower than this, in pixels, so it takes two taps to play one. */
const FINGER = 34

const rules = computed(() => rulesOf(table.settings.board))
const position = computed(() => positionOf(table))
const legal = computed(() => new Set(position.value.legal))

/** The square that a first tap has aimed at. */
const aimed = shallowRef<number>()
/** The small board that a first digit has chosen, on a free move in Ultimate. */
const typedBoard = shallowRef<number>()
watch(position, () => (aimed.value = typedBoard.value = undefined))

let needsAim = false
function notePointer({ pointerType, target }: PointerEvent): void {
  needsAim = pointerType !== 'mouse' && (rules.value.width > 9 || (target as Element).clientWidth < FINGER)
}

function choose(square: number): void {
  // Only a person who is to move can aim; otherwise the chart refuses the move as usual.
  const aims =
    needsAim && aimed.value !== square && legal.value.has(square) && document.querySelector('.table.ready')
  needsAim = false
  if (aims) aimed.value = square
  else emit('play', square)
}

const openBoards = computed(() =>
  typedBoard.value === undefined ? [...new Set(position.value.legal.map(boardOf))] : [typedBoard.value],
)

useWindowEvent('keydown', (event) => {
  if (event.key === 'Escape') aimed.value = typedBoard.value = undefined
  const digit = digitOf(event)
  if (
    !digit ||
    !position.value.boards ||
    event.repeat ||
    (event.target as Element).closest('dialog, [role=menu]')
  )
    return
  const [only, another] = openBoards.value
  if (another !== undefined) typedBoard.value = openBoards.value.find((board) => board === digit - 1)
  else if (only !== undefined) {
    typedBoard.value = undefined
    emit('play', squareAt(only, digit - 1))
  }
})

function decorate(square: number): { classes: object; words: string } {
  const { width } = rules.value
  const { boards, squares } = position.value
  const aim = aimed.value ?? NaN
  const ending = boards?.[boardOf(square)]
  const isLast = square === table.round.moves.at(-1)
  const isShut = Boolean(boards) && !(legal.value.has(square) && openBoards.value.includes(boardOf(square)))
  const closed =
    ending && (ending.winner === null ? 'board full' : `board won by ${markOf(table.round, ending.winner)}`)
  return {
    classes: {
      last: isLast,
      shut: isShut,
      closed,
      aimed: square === aim,
      sighted: square % width === aim % width || Math.floor(square / width) === Math.floor(aim / width),
    },
    words: [isLast && 'last move', closed || (isShut && squares[square] === undefined && 'not playable now')]
      .filter(Boolean)
      .join(', '),
  }
}

const shape = computed(() => {
  const { width, height } = rules.value
  return { '--columns': width, '--rows': height, '--span': Math.max(width, height) }
})
</script>

<template>
  <GameBoard
    class="large"
    :class="[
      `next-${markToMove(table.round)}`,
      { ultimate: position.boards, dense: rules.names.length > 100 },
    ]"
    :style="shape"
    :table
    :decorate
    @pointerdown="notePointer"
    @play="choose"
  >
    <SmallBoards v-if="position.boards" :round="table.round" :boards="position.boards" :open="openBoards" />
    <svg v-else class="rulers" :viewBox="`0 0 ${rules.width} ${rules.height}`" aria-hidden="true">
      <text v-for="x in rules.width" :key="`x${x}`" :x="x - 0.5" :y="rules.height" dy="0.85em">
        {{ String.fromCharCode(96 + x) }}
      </text>
      <text v-for="y in rules.height" :key="y" x="0" :y="rules.height - y + 0.5" dx="-0.6em" dy="0.3em">
        {{ y }}
      </text>
    </svg>
    <p v-if="aimed !== undefined" class="confirm" :class="{ low: aimed < rules.names.length / 2 }">
      <button class="button primary" @click="emit('play', aimed)">
        Place {{ position.boards ? 'here' : `at ${rules.names[aimed]}` }}
      </button>
    </p>
  </GameBoard>
</template>

<style src="./large.css" />
