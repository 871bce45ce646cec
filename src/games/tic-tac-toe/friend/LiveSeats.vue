<script setup lang="ts">
import { computed } from 'vue'
import { playsStones } from '../board/geometry.ts'
import { markName } from '../text/describe/game.ts'
import { seatName } from '../text/describe/table.ts'
import { t } from '../text/friend.ts'
import type { Match } from '#machines/tic-tac-toe/match/types.ts'
import { MARKS, type Mark } from '#machines/tic-tac-toe/players.ts'
import { findMood } from '../table/moods.ts'
import SeatCard from '../table/SeatCard.vue'
import { useTicTacToe } from '../useTicTacToe.ts'
import ReactionBubble from './ReactionBubble.vue'
import { useLiveMatch } from '../live/useLiveMatch.ts'

const { match } = defineProps<{ match: Match }>()

const { snapshot } = useTicTacToe()
const { snapshot: live, status, room, ownMark, findPresence } = useLiveMatch()

const board = computed(() => snapshot.value.context.round.board)

function describePresence(mark: Mark): string {
  if (mark !== ownMark.value) return t(`seat.${findPresence(mark)}`)
  if (status.value === 'reconnecting') return t('seat.offline')
  // A player with no name is already called "You" on the line above.
  return t(room.value.names[mark] ? 'seat.own' : 'seat.ownUnnamed', { mark: markName(mark, board.value) })
}

const seats = computed(() =>
  MARKS.map((mark) => {
    const name = seatName(match.players, mark, board.value)
    const isDozing = ['away', 'absent'].includes(findPresence(mark))
    const mood = isDozing ? 'dozing' : findMood(snapshot.value, mark, { isThinking: false, hasFailed: false })
    return { mark, name, mood, caption: describePresence(mark), score: match.score[mark] } as const
  }),
)
</script>

<template>
  <SeatCard v-for="seat in seats" :key="seat.mark" v-bind="seat" :has-stone="playsStones(board)" class="live">
    <svg v-if="seat.mood === 'dozing'" class="snore" viewBox="0 0 30 30" aria-hidden="true">
      <path d="M3 19h7l-7 8h7m5-23h11L15 16h11" />
    </svg>
    <ReactionBubble :name="seat.name" :reaction="live.context.reactions[seat.mark]" />
  </SeatCard>
</template>

<style>
@layer game {
  .score .seat.live {
    small {
      overflow: hidden;
      line-height: 1.15;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    [data-mood='dozing'] .figure {
      transform: scale(0.72) rotate(-8deg);
      opacity: 0.7;
    }

    .snore {
      position: absolute;
      inset-block-start: 6%;
      inset-inline-end: 4%;
      width: 28%;
      fill: none;
      stroke: var(--accent);
      stroke-width: 3;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  }
}
</style>
