<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t } from '#locales/tic-tac-toe.ts'
import { boardOf } from '#machines/tic-tac-toe/rules/ultimate.ts'
import BoardRulers from './BoardRulers.vue'
import GameBoard from './GameBoard.vue'
import { forwardControls, type BoardControls, type BoardProps } from './position.ts'
import SmallBoards from './SmallBoards.vue'
import type { Decoration } from './squares.ts'
import { useAiming } from './useAiming.ts'

const props = defineProps<BoardProps>()
const emit = defineEmits<{ play: [square: number] }>()

const board = useTemplateRef<BoardControls>('board')
defineExpose(forwardControls(() => board.value))

const { aimed, openBoards, notePointer, choose } = useAiming(props, (square) => emit('play', square))
const layout = computed(() => props.position.layout)
const legal = computed(() => new Set(props.position.legal))

function isInLineWithAim(square: number): boolean {
  const { width } = layout.value
  if (aimed.value === undefined) return false
  return (
    square % width === aimed.value % width || Math.floor(square / width) === Math.floor(aimed.value / width)
  )
}

function decorate(square: number): Decoration {
  const { smallBoards, marks, lastMove } = props.position
  const smallBoard = smallBoards?.[boardOf(square)] ?? 'open'
  const isPlayable = legal.value.has(square) && openBoards.value.includes(boardOf(square))
  const classes = {
    last: square === lastMove,
    shut: smallBoards !== undefined && !isPlayable,
    closed: smallBoard !== 'open',
    aimed: square === aimed.value,
    sighted: isInLineWithAim(square),
  }
  const words = classes.last ? [t('square.lastMove')] : []
  if (smallBoard === 'full') words.push(t('square.boardFull'))
  else if (smallBoard !== 'open') words.push(t('square.boardWon', { mark: smallBoard }))
  else if (classes.shut && !marks[square]) words.push(t('square.notPlayable'))
  return { classes, words }
}
</script>

<template>
  <GameBoard
    ref="board"
    class="large"
    :class="[
      `next-${position.nextMark}`,
      { ultimate: position.smallBoards, dense: layout.names.length > 100 },
    ]"
    :style="{
      '--columns': layout.width,
      '--rows': layout.height,
      '--span': Math.max(layout.width, layout.height),
    }"
    :position
    :notes
    :view-only
    :decorate
    @press="notePointer"
    @play="choose"
  >
    <SmallBoards v-if="position.smallBoards" :boards="position.smallBoards" :open="openBoards" />
    <BoardRulers v-else :layout />
    <p v-if="aimed !== undefined" class="confirm" :class="{ low: aimed < layout.names.length / 2 }">
      <button class="button primary" @click="emit('play', aimed)">
        {{
          position.smallBoards
            ? t('board.placeHere')
            : t('board.placeAt', { square: layout.names[aimed] ?? '' })
        }}
      </button>
    </p>
  </GameBoard>
</template>

<style src="./large.css" />
