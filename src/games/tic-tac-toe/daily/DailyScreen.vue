<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t } from '../text/daily.ts'
import { puzzleFor } from '#machines/tic-tac-toe/daily/puzzles/index.ts'
import { useGameKeys } from '#ui/keys.ts'
import LargeBoard from '../board/LargeBoard.vue'
import PuzzleActions from '../puzzle/PuzzleActions.vue'
import PuzzleBoard from '../puzzle/PuzzleBoard.vue'
import PuzzleScreen from '../puzzle/PuzzleScreen.vue'
import { useScreens } from '../useTicTacToe.ts'
import { listActions } from './actions.ts'
import DailyHeader from './DailyHeader.vue'
import DailyStatus from './DailyStatus.vue'
import { listMoves, toNotes } from './present.ts'
import PuzzleCalendar from './PuzzleCalendar.vue'
import PuzzleOutlook from './PuzzleOutlook.vue'
import ShareResult from './ShareResult.vue'
import StreakWeek from './StreakWeek.vue'
import { useDaily } from './useDaily.ts'

const { snapshot, send, day, puzzles } = useDaily()
const screens = useScreens()

const close = (): void => screens.send({ type: 'BACK' })

// Escape leaves the calendar or the result before it leaves the puzzle.
useGameKeys({ Escape: () => (snapshot.value.can({ type: 'BACK' }) ? send({ type: 'BACK' }) : close()) })

// Focus follows the puzzle, so that a keyboard is never left on a button that has gone.
const board = useTemplateRef('board')
const actions = useTemplateRef('actions')
const focusTarget = computed(() => {
  if (!snapshot.value.matches({ open: { view: 'board' } })) return null
  return snapshot.value.hasTag('over') ? actions.value : board.value
})
watch([focusTarget, day], ([target]) => target?.focus(), { flush: 'post' })
</script>

<template>
  <PuzzleScreen
    :label="t('title')"
    :is-ready="snapshot.matches('open')"
    :is-celebrating="snapshot.matches({ open: { puzzle: { solved: 'justNow' } } })"
  >
    <template #header><DailyHeader @close="close" /></template>
    <template #speech><DailyStatus /></template>
    <PuzzleCalendar v-if="snapshot.matches({ open: { view: 'calendar' } })" />
    <ShareResult v-else-if="snapshot.matches({ open: { view: 'sharing' } })" />
    <PuzzleBoard
      v-else
      ref="board"
      :key="day"
      :view="LargeBoard"
      :board="puzzleFor(puzzles, day).board"
      first="X"
      :moves="listMoves(snapshot)"
      :notes="toNotes(snapshot)"
      :is-your-turn="snapshot.matches({ open: { puzzle: 'yourTurn' } })"
      @send="send"
    />
    <template #progress>
      <PuzzleOutlook />
      <StreakWeek />
    </template>
    <template #buttons>
      <PuzzleActions ref="actions" :actions="listActions(snapshot)" :snapshot @send="send" />
    </template>
  </PuzzleScreen>
</template>
