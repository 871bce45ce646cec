<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/coach.ts'
import { isMistake, type Review } from '#machines/tic-tac-toe/coach/review.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { isSolved } from '#machines/tic-tac-toe/rules/boards.ts'
import { inputValue } from '#ui/input.ts'

const { review, first } = defineProps<{ review: Review; first: Mark }>()
const shown = defineModel<number>({ required: true })

const across = (move: number): number => (100 * move) / Math.max(1, review.moves.length)

/** X's prospects rise from the middle, and O's hang below it. Both coordinates run from 0 to 100. */
const points = computed(() =>
  review.judgements.map((judgement, move) => {
    const chance = judgement?.chance ?? 0.5
    return { x: across(move), y: 100 * (first === 'X' ? 1 - chance : chance) }
  }),
)
const area = computed(() => `M0 50${points.value.map(({ x, y }) => `L${x} ${y}`).join('')}V50z`)
const mistakes = computed(() => points.value.filter((_, move) => move > 0 && isMistake(review, move)))
</script>

<template>
  <figure class="review-chart">
    <figcaption>
      {{ t(isSolved(review.rules) ? 'review.exact' : 'review.estimate') }}
    </figcaption>
    <div dir="ltr">
      <!-- Only the areas are stretched, because WebKit stretches a dot even when its stroke is told not to scale. -->
      <svg aria-hidden="true">
        <svg class="X" height="50%" viewBox="0 0 100 50" preserveAspectRatio="none"><path :d="area" /></svg>
        <svg class="O" y="50%" height="50%" viewBox="0 50 100 50" preserveAspectRatio="none">
          <path :d="area" />
        </svg>
        <line x2="100%" y1="50%" y2="50%" />
        <line class="now" :x1="`${across(shown)}%`" :x2="`${across(shown)}%`" y2="100%" />
        <circle v-for="{ x, y } in mistakes" :key="x" class="mistake" :cx="`${x}%`" :cy="`${y}%`" r="4.25" />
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
    }

    line {
      stroke: var(--ink);
      stroke-linecap: round;
    }

    .now {
      stroke-width: 2.5;
    }

    /* The ring shows the dot against black stones' area. */
    .mistake {
      fill: var(--ink);
      stroke: var(--surface);
      stroke-width: 1.5;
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
