<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/coach.ts'
import { describeResult } from '../text/describe/coach.ts'
import { seatName } from '../text/describe/table.ts'
import { boardTitle, markName } from '../text/describe/game.ts'
import type { Reviewed } from '#machines/tic-tac-toe/coach/reviewMachine.ts'
import { MARKS, type Player, type Players } from '#machines/tic-tac-toe/players.ts'
import { isOver, type Round } from '#machines/tic-tac-toe/round.ts'
import PieceShape from '../board/PieceShape.vue'

const { round, players, source } = defineProps<{
  round: Round
  players: Players
  source: Reviewed['source']
}>()

/** The heading has two lines, and a long name would leave no room for the result. */
const HEADING_NAME_LIMIT = 20

function shorten(player: Player): Player {
  const letters = Array.from(new Intl.Segmenter().segment(player.name), ({ segment }) => segment)
  if (letters.length <= HEADING_NAME_LIMIT) return player
  return { ...player, name: `${letters.slice(0, HEADING_NAME_LIMIT - 1).join('')}…` }
}

const summary = computed(() =>
  t('review.summary', {
    board: boardTitle(round.board),
    result:
      source === 'present' && !isOver(round)
        ? t('review.assisted')
        : describeResult(round, { X: shorten(players.X), O: shorten(players.O) }),
  }),
)
</script>

<template>
  <div class="review-header">
    <h2>{{ summary }}</h2>
    <p>
      <span v-for="mark in MARKS" :key="mark">
        <PieceShape :mark :board="round.board" /><span class="unseen">{{ markName(mark, round.board) }}</span>
        <bdi class="clip">{{ seatName(players, mark, round.board) }}</bdi>
      </span>
    </p>
  </div>
</template>

<style scoped>
.review-header {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 0.15em;
  line-height: 1.15;
}

h2 {
  max-height: 2.3em;
  font-size: 1.1em;
  overflow: hidden;
  overflow-wrap: anywhere;
}

p,
p > span {
  display: flex;
  align-items: center;
  column-gap: 0.2em;
  min-width: 0;
}

/* The names share the line equally, unless one needs less than half. */
p > span {
  flex: 1 1 0;
  max-width: max-content;
}

p {
  column-gap: 0.7em;

  /* On a small phone the names share their line with the shell's buttons. */
  @container stage (width < 22.5rem) {
    column-gap: 0.3em;
    font-size: var(--small-text);
  }

  @container stage (aspect-ratio >= 5 / 4) {
    flex-wrap: wrap;

    > span {
      flex-basis: auto;
    }
  }
}

.mark {
  width: 1.2em;
}
</style>
