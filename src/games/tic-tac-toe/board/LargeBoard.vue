<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import BoardLines from './BoardLines.vue'
import BoardRulers from './BoardRulers.vue'
import { decorateSquare } from './decorate.ts'
import { destinationOf } from './destination.ts'
import GameBoard from './GameBoard.vue'
import { GUTTER, hasStones, sizeOf } from './geometry.ts'
import PlaceButton from './PlaceButton.vue'
import { forwardControls, type BoardControls, type BoardProps, type Decoration } from './position.ts'
import SmallBoards from './SmallBoards.vue'
import { useAiming } from './useAiming.ts'
import { usePointedSquare } from './usePointedSquare.ts'

const props = defineProps<BoardProps>()
const emit = defineEmits<{ play: [square: number] }>()
const play = (square: number): void => emit('play', square)

const board = useTemplateRef<BoardControls>('board')
defineExpose(forwardControls(() => board.value))

const placeButton = useTemplateRef('placeButton')
const hasPlaceButton = (): boolean => placeButton.value?.hasRoom() ?? false
const { aimed, openBoards, notePointer, choose } = useAiming(props, play, hasPlaceButton)
const { pointed, listeners } = usePointedSquare(props)
const decorate = (square: number): Decoration =>
  decorateSquare(props.position, square, { aimed: aimed.value, pointed: pointed.value }, openBoards.value)

const destination = computed(() => {
  const square = aimed.value ?? pointed.value
  return square === undefined || props.viewOnly ? undefined : destinationOf(props.position, square)
})

const layout = computed(() => props.position.layout)
const measures = computed(() => {
  const { width, height } = sizeOf(layout.value)
  return { '--columns': layout.value.width, '--width': width, '--height': height, '--gap': GUTTER }
})
</script>

<template>
  <GameBoard
    ref="board"
    class="large"
    :class="{ ultimate: position.smallBoards, stones: hasStones(layout), reviewed }"
    :style="measures"
    :position
    :notes
    :view-only
    :decorate
    v-on="listeners"
    @pointerdown="notePointer"
    @play="choose"
  >
    <SmallBoards v-if="position.smallBoards" :position :open="openBoards" :destination />
    <BoardRulers v-else :layout />
    <BoardLines v-if="hasStones(layout)" :layout />
    <template #after>
      <PlaceButton v-if="position.legal.length > 0" ref="placeButton" :position :aimed @place="play" />
    </template>
  </GameBoard>
</template>

<style src="./large.css" />
