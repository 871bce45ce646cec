<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { t } from '#locales/coach.ts'
import { t as common } from '#locales/common.ts'
import { playerName } from '#locales/describe/tic-tac-toe.ts'
import { MARKS } from '#machines/tic-tac-toe/players.ts'
import { tableSettings } from '#machines/tic-tac-toe/round.ts'
import AppIcon from '#ui/AppIcon.vue'
import { useGameKeys } from '#ui/keys.ts'
import BoardView from '../board/BoardView.vue'
import { toBoardPosition } from '../board/position.ts'
import ReviewChart from './ReviewChart.vue'
import { useReview } from './useReview.ts'

const {
  review,
  isAnalysing,
  hasFailed,
  shownMove,
  shownGame,
  notes,
  heading,
  comment,
  canStep,
  step,
  resume,
  retry,
  canRetry,
  close,
} = useReview()
const position = computed(() => toBoardPosition(shownGame.value))

const STEPS = [
  { name: 'previous', by: -1, icon: 'm15 5-7 7 7 7' },
  { name: 'next', by: 1, icon: 'm9 5 7 7-7 7' },
] as const

const closeButton = useTemplateRef('closeButton')
onMounted(() => closeButton.value?.focus())

// On the board, the arrow keys move the focus instead.
const stepKey =
  (by: number) =>
  ({ target }: KeyboardEvent) =>
    target instanceof Element && target.matches('body, .button') && step(by)
useGameKeys({ Escape: close, ArrowLeft: stepKey(-1), ArrowRight: stepKey(1) })
</script>

<template>
  <div class="table review">
    <div class="before">
      <p>{{ MARKS.map((mark) => playerName(tableSettings(shownGame), mark)).join(' · ') }}</p>
      <ReviewChart v-model="shownMove" class="setup" :review :first="shownGame.round.first" />
    </div>
    <BoardView :position :notes view-only reviewed />
    <div class="after">
      <label v-if="isAnalysing" class="said">
        {{ t('review.working') }}
        <progress :value="review.judgements.length" :max="review.moves.length + 1" />
      </label>
      <p class="said" :class="{ unseen: isAnalysing }" role="status">
        <template v-if="!isAnalysing"
          ><strong>{{ heading }}</strong> {{ comment }}</template
        >
      </p>
      <div class="actions">
        <button
          v-for="{ name, by, icon } in STEPS"
          :key="name"
          class="button tool"
          :aria-label="t(`review.${name}`)"
          :aria-disabled="!canStep(by)"
          @click="step(by)"
        >
          <AppIcon :path="icon" />
        </button>
        <!-- A friend has seen the moves of a match, so they cannot be tried again. -->
        <button v-if="hasFailed || canRetry" class="button primary" @click="hasFailed ? resume() : retry()">
          {{ t(hasFailed ? 'review.tryAgain' : 'review.retry') }}
        </button>
        <button ref="closeButton" class="button" @click="close">
          {{ common(isAnalysing ? 'cancel' : 'done') }}
        </button>
      </div>
    </div>
  </div>
</template>

<style>
@layer game {
  .table.review {
    .said:not(.unseen) {
      display: grid;
      align-content: center;
      width: 100%;
      min-height: 3.7em;
      font-size: clamp(0.78rem, 2.1cqh, 1.05rem);
      line-height: 1.2;
      overflow-wrap: anywhere;
    }

    progress {
      width: 100%;
      accent-color: var(--accent);
    }

    .actions {
      column-gap: 0.35rem;

      .button {
        padding: 0 0.6em;
        font-size: 0.95rem;
      }
    }

    @container stage (aspect-ratio < 5 / 4) and (height < 44rem) {
      --band: calc(6.5rem + 1.7 * var(--edge));
    }

    @container stage (aspect-ratio >= 5 / 4) {
      .said:not(.unseen) {
        min-height: 9.6em;
        align-content: end;
      }
    }
  }
}
</style>

<style src="../review-layout.css" />
