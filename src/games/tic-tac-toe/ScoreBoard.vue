<script lang="ts">
// This is shared by every instance, so that only the first has to wait for it.
const LiveSeats = defineAsyncComponent(() => import('./friend/LiveSeats.vue'))
</script>

<script setup lang="ts">
import { computed, defineAsyncComponent, type Ref } from 'vue'
import { MARKS, type Mark } from '#machines/tic-tac-toe/players.ts'
import { followAfterPaint } from '#ui/paint.ts'
import { playsStones } from './board/geometry.ts'
import { findMood, type Mood } from './table/moods.ts'
import SeatCard from './table/SeatCard.vue'
import TiesCount from './table/TiesCount.vue'
import { describeSeat } from './text/describe/table.ts'
import { t } from './text/table.ts'
import { useMatch, useSeat, useTicTacToe } from './useTicTacToe.ts'

/** `vacant` is the seat at which the computer's characters are waiting. */
defineProps<{ vacant?: Mark }>()

const { snapshot, isRebuilt } = useTicTacToe()
const match = useMatch()
const { isThinking, hasFailed } = useSeat()

const board = computed(() => snapshot.value.context.round.board)
const score = computed(() => (isRebuilt ? undefined : match.value.score))
const seats = computed(() =>
  MARKS.map((mark) => ({ mark, ...describeSeat(match.value.players, mark, board.value) })),
)
const isLive = computed(() => match.value.kind === 'live' && !isRebuilt && !snapshot.value.matches('goodbye'))
const followMood = (mark: Mark): Readonly<Ref<Mood>> =>
  followAfterPaint(() =>
    findMood(snapshot.value, mark, { isThinking: isThinking.value, hasFailed: hasFailed.value }),
  )
const moods = { X: followMood('X'), O: followMood('O') }
</script>

<template>
  <ul class="score" :aria-label="t('score.label')">
    <LiveSeats v-if="isLive" :match />
    <template v-else>
      <SeatCard
        v-for="seat in seats"
        :key="seat.mark"
        v-bind="seat"
        :has-stone="playsStones(board)"
        :is-vacant="seat.mark === vacant"
        :mood="moods[seat.mark].value"
        :score="score?.[seat.mark]"
      />
    </template>
    <TiesCount :count="score?.ties" />
  </ul>
</template>

<style>
@layer game {
  .score {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(2.7em, auto) minmax(0, 1fr);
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
