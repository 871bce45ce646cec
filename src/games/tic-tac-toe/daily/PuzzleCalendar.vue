<script setup lang="ts">
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import { t } from '../text/daily.ts'
import { describeDay, formatDay } from '../text/describe/daily.ts'
import { listMonth, listWeek, startOfMonth, weekday } from '#machines/tic-tac-toe/daily/days.ts'
import { listProgress } from '#machines/tic-tac-toe/daily/progress.ts'
import { FIRST_DAY } from '#machines/tic-tac-toe/daily/puzzles/index.ts'
import AppIcon from '#ui/AppIcon.vue'
import { CHEVRON } from '#ui/icons.ts'
import StarRow from '../puzzle/StarRow.vue'
import { useDaily } from './useDaily.ts'

const { snapshot, send, day, today } = useDaily()

const month = shallowRef(startOfMonth(day.value))
const days = computed(() =>
  listProgress(listMonth(month.value), snapshot.value.context.records, snapshot.value.context.now),
)

const canTurn = (by: number): boolean =>
  by < 0 ? month.value > FIRST_DAY : month.value < startOfMonth(today.value)
function turn(by: number): void {
  if (canTurn(by)) month.value = startOfMonth(month.value, by)
}

const grid = useTemplateRef('grid')
const focusDay = (index: number): void => grid.value?.querySelectorAll('button')[index]?.focus()
onMounted(() => focusDay(days.value.findIndex((each) => each.day === day.value)))
</script>

<template>
  <div class="calendar card tall">
    <div class="months">
      <button
        class="button previous"
        :aria-label="t('calendar.previous')"
        :aria-disabled="!canTurn(-1)"
        data-repeats
        @click="turn(-1)"
      >
        <AppIcon class="onward" :path="CHEVRON" />
      </button>
      <h3 aria-live="polite">{{ formatDay(month, { month: 'long', year: 'numeric' }) }}</h3>
      <button
        class="button"
        :aria-label="t('calendar.next')"
        :aria-disabled="!canTurn(1)"
        data-repeats
        @click="turn(1)"
      >
        <AppIcon class="onward" :path="CHEVRON" />
      </button>
    </div>
    <div ref="grid" class="days">
      <!-- Weeks start on Monday everywhere, so that the puzzles get harder along each row. -->
      <span v-for="each in listWeek(month)" :key="each" aria-hidden="true">{{
        formatDay(each, { weekday: 'short' })
      }}</span>
      <button
        v-for="(each, index) in days"
        :key="each.day"
        class="day"
        :class="each.state"
        :style="{ gridColumn: weekday(each.day) + 1 }"
        :data-day="each.day"
        :disabled="each.state === 'unpublished'"
        :aria-label="describeDay(each)"
        :aria-current="each.isToday ? 'date' : undefined"
        @click="send({ type: 'CHOOSE_DAY', day: each.day })"
        @keydown.left.prevent="focusDay(index - 1)"
        @keydown.right.prevent="focusDay(index + 1)"
        @keydown.up.prevent="focusDay(index - 7)"
        @keydown.down.prevent="focusDay(index + 7)"
      >
        {{ formatDay(each.day, { day: 'numeric' }) }}
        <StarRow v-if="each.stars > 0 || each.state === 'begun'" :count="each.stars" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.calendar {
  --least: min(44px, (100cqw - 10px) / 7);
  --cell: max(var(--least), min(13cqw, (100cqh - 6rem) / 6.4, 5.4rem));
  --space: calc((var(--cell) - var(--least)) / 8 + 1px);
  max-height: 100cqh;
  overflow: auto;
  padding: calc(2 * var(--space));
  font-size: max(0.9rem, var(--cell) * 0.28);
}

.months {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-block-end: var(--space);

  .button {
    --face: var(--tile);
    padding: 0;
  }
}

.previous .icon {
  scale: -1 1;
}

.days {
  display: grid;
  grid-template: auto repeat(6, var(--cell)) / repeat(7, var(--cell));
  gap: var(--space);
  text-align: center;

  > span {
    color: var(--ink-soft);
    font-size: max(var(--small-text), 0.7em);
  }
}

.day {
  display: grid;
  place-content: center;
  padding: 0;
  border-radius: 22%;
  background: var(--tile);
  box-shadow: inset 0 -0.15em var(--tile-side);
  font-weight: 500;
  line-height: 1.1;
  cursor: pointer;

  .stars {
    font-size: 0.85em;
  }

  &.solved {
    color: #4a3000;
    background: #ffe9a3;
    box-shadow: inset 0 -0.15em var(--gold-side);
    color-scheme: light;
  }

  &[aria-current] {
    border: 3px solid var(--accent);
  }

  &:focus-visible {
    z-index: 1;
    outline-offset: 0;
  }

  &:disabled {
    background: none;
    box-shadow: none;
    opacity: 0.4;
    cursor: default;
  }
}
</style>
