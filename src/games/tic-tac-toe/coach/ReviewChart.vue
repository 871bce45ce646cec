<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/coach.ts'
import { isMistake, type Review } from '#machines/tic-tac-toe/coach/review.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { isSolved } from '#machines/tic-tac-toe/rules/boards.ts'
import { inputValue } from '#ui/input.ts'

const { review, first } = defineProps<{ review: Review; first: Mark }>()
const shown = defineModel<number>({ required: true })

/** X's prospects rise from the middle, and O's hang below it. */
const points = computed(() =>
  review.judgements.map((judgement, move) => {
    const chance = judgement?.chance ?? 0.5
    return `${move} ${first === 'X' ? 1 - chance : chance}`
  }),
)
const area = computed(() => `M0 .5${points.value.map((point) => `L${point}`).join('')}V.5z`)
const mistakes = computed(() => points.value.filter((_, move) => move > 0 && isMistake(review, move)))
</script>

<template>
  <figure class="review-chart">
    <figcaption>
      {{ t(isSolved(review.rules) ? 'review.exact' : 'review.estimate') }}
    </figcaption>
    <div dir="ltr">
      <svg :viewBox="`0 0 ${review.moves.length} 1`" preserveAspectRatio="none" aria-hidden="true">
        <svg class="X" height="0.5" :width="review.moves.length"><path :d="area" /></svg>
        <svg class="O" y="0.5" height="0.5" :width="review.moves.length">
          <path :d="area" transform="translate(0 -.5)" />
        </svg>
        <path class="level" :d="`M0 .5H${review.moves.length}`" />
        <path class="now" :d="`M${shown} 0v1`" />
        <path v-for="point in mistakes" :key="point" class="mistake" :d="`M${point}h0`" />
      </svg>
      <input
        :value="shown"
        type="range"
        :aria-label="t('review.slider')"
        min="0"
        :max="review.moves.length"
        @input="shown = Number(inputValue($event))"
      />
    </div>
  </figure>
</template>

<style>
@layer game {
  .review-chart {
    display: grid;
    gap: 0.15rem;

    figcaption {
      color: var(--ink-soft);
      font-size: max(12px, 0.78rem);
      line-height: 1.1;
    }

    > div {
      position: relative;
      height: 44px;
      padding: 0.25rem 0.4rem;
      border-radius: 0.6rem;
      background: var(--sunken);

      &:has(:focus-visible) {
        outline: 0.19rem solid var(--accent);
      }

      @container stage (aspect-ratio >= 5 / 4) {
        height: max(44px, 22cqh - 4rem);
      }

      > svg {
        display: block;
        width: 100%;
        height: 100%;
        overflow: visible;
      }
    }

    path {
      fill: var(--mark);
      stroke-linecap: round;
      vector-effect: non-scaling-stroke;
    }

    .level,
    .now,
    .mistake {
      stroke: var(--ink);
    }

    .now {
      stroke-width: 2.5;
    }

    .mistake {
      stroke-width: 7;
    }

    input {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      opacity: 0;
      cursor: pointer;
    }
  }
}
</style>
