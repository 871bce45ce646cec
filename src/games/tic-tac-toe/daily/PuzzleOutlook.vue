<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/daily.ts'
import { describeBoardRules, describePuzzle, describeWait } from '../text/describe/daily.ts'
import { addDays } from '#machines/tic-tac-toe/daily/days.ts'
import { isClockBehind } from '#machines/tic-tac-toe/daily/progress.ts'
import { isSolve } from '#machines/tic-tac-toe/daily/records.ts'
import { countsForStreak, isInTime } from '#machines/tic-tac-toe/daily/streak.ts'
import StorageAlert from '../puzzle/StorageAlert.vue'
import { minutesToMidnight } from './clock.ts'
import { useDaily } from './useDaily.ts'

const { snapshot, day, today, puzzles } = useDaily()

/** What the date means for the puzzle on the screen, or when the next one comes. */
const outlook = computed((): { lead?: string; text?: string } => {
  const { attempt, records, now } = snapshot.value.context
  if (isClockBehind(records, now)) return { text: t('outlook.clockBehind') }
  if (day.value < today.value) {
    if (isSolve(attempt)) return countsForStreak(attempt) ? {} : { text: t('outlook.archive') }
    return { text: t(isInTime(attempt, now) ? 'outlook.grace' : 'outlook.archive') }
  }
  if (!isSolve(attempt)) return {}
  const text = t('outlook.tomorrow', describePuzzle(puzzles.value, addDays(today.value, 1)))
  return { lead: describeWait(minutesToMidnight(now)), text }
})
</script>

<template>
  <StorageAlert v-if="snapshot.matches({ open: { storage: 'failing' } })" />
  <p v-else class="small-print">
    <span v-if="!isSolve(snapshot.context.attempt)" class="rules">{{
      describeBoardRules(puzzles, day)
    }}</span>
    <strong v-if="outlook.lead">{{ outlook.lead }}</strong>
    {{ outlook.text }}
  </p>
</template>

<style scoped>
p {
  display: grid;
  place-content: center;
  min-height: 2.5em;

  /* The sentences run on, which saves a line. */
  @container stage (height < 34rem) {
    display: block;
    min-height: 0;
  }
}

strong {
  display: block;
}

strong,
.rules {
  color: var(--ink);
}
</style>
