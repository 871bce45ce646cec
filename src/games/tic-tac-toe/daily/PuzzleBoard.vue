<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { isSame } from '#machines/core/profile.ts'
import { puzzleFor } from '#machines/tic-tac-toe/daily/puzzles/index.ts'
import { newRound } from '#machines/tic-tac-toe/round.ts'
import LargeBoard from '../board/LargeBoard.vue'
import { forwardControls, toBoardPosition, type BoardControls } from '../board/position.ts'
import { useTicTacToe } from '../useTicTacToe.ts'
import { listShownMoves, toNotes } from './present.ts'
import { useDaily } from './useDaily.ts'

const { snapshot, send, day, puzzles } = useDaily()
const { playCue } = useTicTacToe()

// The board forgets where a finger has aimed when it gets a new position, which a tick of the clock must not cause.
const moves = computed<number[]>((before) => {
  const shown = listShownMoves(snapshot.value)
  return before && isSame(before, shown) ? before : shown
})
const position = computed(() =>
  toBoardPosition({
    ...newRound({ id: day.value, board: puzzleFor(puzzles.value, day.value).board }),
    moves: moves.value,
  }),
)
const notes = computed(() => toNotes(snapshot.value))
const isYourTurn = computed(() => snapshot.value.matches({ open: { puzzle: 'yourTurn' } }))

const board = useTemplateRef<BoardControls>('board')
defineExpose(forwardControls(() => board.value))

/** While a refutation is on show, a click anywhere on the board takes it back. */
function play(square: number): void {
  const move = { type: 'PLAY', square } as const
  if (isYourTurn.value && !snapshot.value.can(move)) {
    board.value?.shake(square)
    playCue('refuse')
  }
  send(isYourTurn.value ? move : { type: 'TRY_AGAIN' })
}
</script>

<template>
  <LargeBoard ref="board" :position :notes :view-only="!isYourTurn" @play="play" />
</template>
