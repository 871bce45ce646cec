<script setup lang="ts">
import { computed } from 'vue'
import { describeSeat } from './text/describe/table.ts'
import { t } from './text/table.ts'
import { MARKS, playerFor } from '#machines/tic-tac-toe/players.ts'
import { tableSettings } from '#machines/tic-tac-toe/round.ts'
import { scoreBetween } from '#machines/tic-tac-toe/summary.ts'
import { useLiveTable } from './friend/useLiveTable.ts'
import { findMood } from './table/moods.ts'
import SeatCard from './table/SeatCard.vue'
import TiesCount from './table/TiesCount.vue'
import { useSeat, useTicTacToe } from './useTicTacToe.ts'

const { snapshot, summary } = useTicTacToe()
const { isThinking, hasFailed } = useSeat()
const live = useLiveTable()

const settings = computed(() => tableSettings(snapshot.value.context))
const match = computed(() => snapshot.value.context.round.match)
const seats = computed(() =>
  MARKS.map((mark) => ({ mark, ...describeSeat(settings.value, mark, match.value) })),
)
const score = computed(() =>
  scoreBetween(
    summary.value,
    settings.value.board,
    playerFor(settings.value, 'X'),
    playerFor(settings.value, 'O'),
  ),
)
</script>

<template>
  <ul class="score" :aria-label="t('score.label')">
    <component :is="live.LiveSeats" v-if="live" />
    <template v-else>
      <SeatCard
        v-for="seat in seats"
        :key="seat.mark"
        v-bind="seat"
        :mood="findMood(snapshot, seat.mark, { isThinking, hasFailed })"
        :score="score[seat.mark]"
      />
      <TiesCount :count="score.ties" />
    </template>
  </ul>
</template>

<style>
@layer game {
  .score {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(2.2em, auto) minmax(0, 1fr);
    align-items: center;
    gap: 0.3em;
    width: 100%;
    padding: 0;
    list-style: none;

    .ties {
      display: grid;
      color: var(--ink-soft);
      font-size: max(0.75rem, 0.85em);
      line-height: 1.1;
      text-align: center;

      strong {
        font-size: 1.4em;
      }
    }
  }
}
</style>
