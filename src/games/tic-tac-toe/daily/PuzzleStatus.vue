<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/daily.ts'
import { findDefender } from '#machines/tic-tac-toe/daily/attempt.ts'
import { countStars } from '#machines/tic-tac-toe/daily/records.ts'
import { otherMark } from '#machines/tic-tac-toe/players.ts'
import MarkCharacter from '#ui/MarkCharacter.vue'
import ComputerCharacter from '../table/ComputerCharacter.vue'
import { presentStatus, solverMark } from './present.ts'
import StarRow from './StarRow.vue'
import { useDaily } from './useDaily.ts'

const { snapshot, day, puzzles } = useDaily()
const status = computed(() => presentStatus(snapshot.value))
const mark = computed(() => solverMark(puzzles.value, day.value))
const isSolved = computed(() => snapshot.value.matches({ open: { puzzle: 'solved' } }))
const isCelebrating = computed(() => snapshot.value.matches({ open: { puzzle: { solved: 'justNow' } } }))
const stars = computed(() => countStars(snapshot.value.context.attempt))
const expression = computed(() => {
  if (isSolved.value) return 'cheering'
  return snapshot.value.matches({ open: { puzzle: 'refuted' } }) ? 'surprised' : 'smiling'
})
</script>

<template>
  <div class="duel" :class="{ celebrating: isCelebrating }">
    <MarkCharacter class="solver" :mark :expression />
    <div class="words card" role="status">
      <strong>{{ status.headline }}</strong>
      <StarRow
        v-if="isSolved"
        class="earned"
        :count="stars"
        role="img"
        :aria-label="t('stars', { count: stars })"
      />
      <p>{{ status.detail }}</p>
    </div>
    <ComputerCharacter
      class="defender"
      :class="status.expression"
      :level="findDefender(day)"
      :mark="otherMark(mark)"
      :expression="status.expression"
    />
  </div>
</template>

<style scoped>
.duel {
  --figure: min(var(--portrait), 17cqw);
  display: grid;
  grid-template: 'solver words defender' auto / var(--figure) minmax(0, 1fr) var(--figure);
  place-content: center;
  align-items: center;
  gap: 0.35rem;
  font-size: clamp(0.8rem, 3.6cqmin, 1.1rem);

  @container stage (aspect-ratio >= 5 / 4) {
    --figure: 2.6rem;
  }

  /* With room to spare, the two face each other above the words. */
  @container stage (aspect-ratio >= 5 / 4) and (height >= 34rem) {
    grid-template: 'solver defender' auto 'words words' auto / 1fr 1fr;
    gap: 1rem;

    .character {
      justify-self: center;
      width: var(--portrait);
    }
  }
}

.solver {
  grid-area: solver;
}

.defender {
  grid-area: defender;
  transform-origin: bottom;

  &.thinking {
    animation: rock 0.6s ease-in-out infinite alternate;
  }

  &.cheering {
    animation: leap 0.25s ease-out 4 alternate;
  }

  &.sulking {
    scale: 0.85 0.8;
  }
}

/* Its height allows for the longest words, so that the board never moves. */
.words {
  grid-area: words;
  display: grid;
  place-content: center;
  justify-items: center;
  min-height: 7.2em;
  padding: 0.3em 0.5em;
  text-align: center;
  line-height: 1.2;
  text-wrap: balance;

  strong {
    font-size: 1.2em;
  }

  p {
    margin-block-start: 0.15em;
    color: var(--ink-soft);
  }
}

.earned {
  font-size: 2.1em;
}

.celebrating {
  .solver {
    animation: leap 0.28s ease-out 10 alternate;
  }

  .earned :deep(svg) {
    animation: land 0.45s calc(var(--star) * 0.25s) backwards cubic-bezier(0.3, 1.6, 0.6, 1);
  }
}

@keyframes rock {
  to {
    rotate: -5deg;
  }
}

@keyframes leap {
  to {
    translate: 0 -14%;
  }
}

@keyframes land {
  from {
    scale: 0;
    rotate: -90deg;
  }
}
</style>
