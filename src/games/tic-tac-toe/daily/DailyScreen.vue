<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t } from '../text/daily.ts'
import { useGameKeys } from '#ui/keys.ts'
import MatchNote from '../friend/MatchNote.vue'
import ConfettiShower from '../table/ConfettiShower.vue'
import { useScreens } from '../useTicTacToe.ts'
import DailyActions from './DailyActions.vue'
import DailyHeader from './DailyHeader.vue'
import PuzzleBoard from './PuzzleBoard.vue'
import PuzzleCalendar from './PuzzleCalendar.vue'
import PuzzleOutlook from './PuzzleOutlook.vue'
import PuzzleStatus from './PuzzleStatus.vue'
import ShareResult from './ShareResult.vue'
import StreakWeek from './StreakWeek.vue'
import { useDaily } from './useDaily.ts'

const { snapshot, send, day } = useDaily()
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
  <div class="daily" role="dialog" :aria-label="t('title')">
    <div class="sheet">
      <DailyHeader @close="close" />
      <template v-if="snapshot.matches('open')">
        <PuzzleStatus class="speech" />
        <div class="middle">
          <PuzzleCalendar v-if="snapshot.matches({ open: { view: 'calendar' } })" />
          <ShareResult v-else-if="snapshot.matches({ open: { view: 'sharing' } })" />
          <PuzzleBoard v-else ref="board" :key="day" />
        </div>
        <div class="progress">
          <MatchNote />
          <StreakWeek />
          <PuzzleOutlook />
        </div>
        <DailyActions ref="actions" class="buttons" />
        <ConfettiShower v-if="snapshot.matches({ open: { puzzle: { solved: 'justNow' } } })" />
      </template>
    </div>
  </div>
</template>

<style src="./layout.css" />
