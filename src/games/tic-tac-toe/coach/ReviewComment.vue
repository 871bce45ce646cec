<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/coach.ts'
import { describeComment, describeVariation } from '../text/describe/coach.ts'
import { describeLastMove, playerName } from '../text/describe/game.ts'
import { commentOn, turningPoint, type Review } from '#machines/tic-tac-toe/coach/review.ts'
import type { Players } from '#machines/tic-tac-toe/players.ts'
import type { Round } from '#machines/tic-tac-toe/round.ts'
import { markOfMove } from './labels.ts'

const { review, shownRound, players, isExploring, hasFailed } = defineProps<{
  review: Review
  shownRound: Round
  players: Players
  isExploring: boolean
  hasFailed: boolean
}>()
defineEmits<{ tryInstead: [square: number]; show: [move: number] }>()

const move = computed(() => shownRound.moves.length)
const comment = computed(() => (isExploring ? undefined : commentOn(review, move.value)))
const better = computed(() => (comment.value && 'better' in comment.value ? comment.value.better : undefined))
const decisive = computed(() => (isExploring ? undefined : turningPoint(review)))

const heading = computed(() =>
  move.value === 0
    ? t('review.emptyBoard')
    : t('review.move', { move: move.value, played: describeLastMove(shownRound, players) }),
)
const words = computed(() => {
  if (hasFailed) return t('review.failed')
  if (isExploring) return describeVariation(shownRound, players)
  const mover = playerName(players, markOfMove(shownRound, move.value), shownRound.board)
  return comment.value ? describeComment(review.rules, comment.value, mover) : ''
})
</script>

<template>
  <div class="review-comment">
    <p role="status">
      <strong>{{ heading }}</strong> {{ words }}
    </p>
    <button v-if="better !== undefined" class="button better" @click="$emit('tryInstead', better)">
      {{ t('review.showBetter') }}
    </button>
    <button v-else-if="decisive !== undefined" class="button" @click="$emit('show', decisive)">
      {{ t('review.goToTurningPoint') }}
    </button>
  </div>
</template>

<style scoped>
.review-comment {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  min-height: 4.8em;
  line-height: 1.2;
}

p {
  flex: 1;
  overflow-wrap: anywhere;
}

strong {
  display: block;
}

.button {
  flex: none;
  width: 6.6em;
  padding: 0 0.3em;
  font-size: max(12px, 0.92em);
  line-height: 1.05;
  white-space: normal;
}

.better {
  --face: var(--gold);
  --side: var(--gold-side);
  color: #2c2350;
}

@container stage (aspect-ratio >= 5 / 4) {
  .review-comment {
    flex-direction: column;
    align-items: stretch;
  }

  .button {
    width: auto;
  }

  @container stage (height >= 36rem) {
    .review-comment {
      min-height: calc(7.2em + var(--control));
    }
  }
}
</style>
