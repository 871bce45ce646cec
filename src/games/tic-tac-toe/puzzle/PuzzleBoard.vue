<script setup lang="ts">
import { computed, useTemplateRef, type Component } from 'vue'
import { isSame } from '#machines/core/profile.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import type { PuzzleEvent } from '#machines/tic-tac-toe/puzzle/states.ts'
import { newRound } from '#machines/tic-tac-toe/round.ts'
import { isSolved } from '#machines/tic-tac-toe/rules/boards.ts'
import { useGameKeys } from '#ui/keys.ts'
import { forwardControls, toBoardPosition, type BoardControls, type BoardNotes } from '../board/position.ts'
import { useTicTacToe } from '../useTicTacToe.ts'

const props = defineProps<{
  /** The component that draws this kind of board. */
  view: Component
  board: string
  first: Mark
  moves: readonly number[]
  notes?: BoardNotes
  isYourTurn: boolean
}>()
const emit = defineEmits<{ send: [event: PuzzleEvent] }>()

const { playCue } = useTicTacToe()

// The board forgets where a finger has aimed when it gets a new position, which a tick of the clock must not cause.
const moves = computed<readonly number[]>((before) =>
  before && isSame(before, props.moves) ? before : props.moves,
)
const position = computed(() =>
  toBoardPosition({ ...newRound({ id: '', board: props.board, first: props.first }), moves: moves.value }),
)

const controls = useTemplateRef<BoardControls>('controls')
defineExpose(forwardControls(() => controls.value))

/** While a refutation is on show, a click anywhere on the board takes it back. */
function play(square: number): void {
  if (props.isYourTurn && !position.value.legal.includes(square)) {
    controls.value?.shake(square)
    playCue('refuse')
  }
  emit('send', props.isYourTurn ? { type: 'PLAY', square } : { type: 'TRY_AGAIN' })
}

useGameKeys({
  digit(digit, { repeat }) {
    if (digit > 0 && !repeat && isSolved(position.value.layout)) play(digit - 1)
  },
})
</script>

<template>
  <component :is="view" ref="controls" :position :notes :view-only="!isYourTurn" @play="play">
    <template #after><slot /></template>
  </component>
</template>
