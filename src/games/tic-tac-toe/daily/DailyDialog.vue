<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { t } from '../text/daily.ts'
import { provideGameKeys } from '#ui/keys.ts'
import ConfettiShower from '../table/ConfettiShower.vue'
import DailyActions from './DailyActions.vue'
import DailyHeader from './DailyHeader.vue'
import PuzzleBoard from './PuzzleBoard.vue'
import PuzzleCalendar from './PuzzleCalendar.vue'
import PuzzleOutlook from './PuzzleOutlook.vue'
import PuzzleStatus from './PuzzleStatus.vue'
import ShareResult from './ShareResult.vue'
import StreakWeek from './StreakWeek.vue'
import { provideDaily } from './useDaily.ts'

const emit = defineEmits<{ close: [] }>()

const { snapshot, send, day } = provideDaily()

const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value?.showModal())
// Closing, rather than just leaving the page, is what gives focus back.
onBeforeUnmount(() => dialog.value?.close())
provideGameKeys(() => true, dialog)

/** Escape leaves the calendar or the result before it leaves the puzzle. */
function goBack(event: Event): void {
  if (!snapshot.value.can({ type: 'BACK' })) return
  event.preventDefault()
  send({ type: 'BACK' })
}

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
  <dialog ref="dialog" class="daily" :aria-label="t('title')" @cancel="goBack" @close="emit('close')">
    <div class="sheet">
      <DailyHeader @close="emit('close')" />
      <template v-if="snapshot.matches('open')">
        <PuzzleStatus class="speech" />
        <div class="middle">
          <PuzzleCalendar v-if="snapshot.matches({ open: { view: 'calendar' } })" />
          <ShareResult v-else-if="snapshot.matches({ open: { view: 'sharing' } })" />
          <PuzzleBoard v-else ref="board" :key="day" />
        </div>
        <div class="progress">
          <StreakWeek />
          <PuzzleOutlook />
        </div>
        <DailyActions ref="actions" class="buttons" />
        <ConfettiShower v-if="snapshot.matches({ open: { puzzle: { solved: 'justNow' } } })" />
      </template>
    </div>
  </dialog>
</template>

<style src="./layout.css" />
