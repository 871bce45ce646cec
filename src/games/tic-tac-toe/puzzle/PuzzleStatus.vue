<script setup lang="ts">
import { otherMark, type Level, type Mark } from '#machines/tic-tac-toe/players.ts'
import type { Expression } from '#ui/expressions.ts'
import MarkCharacter from '#ui/MarkCharacter.vue'
import ComputerCharacter from '../table/ComputerCharacter.vue'
import StoneCharacter from '../table/StoneCharacter.vue'
import type { Status } from './status.ts'

defineProps<{
  status: Status
  /** The solver's mark. */
  mark: Mark
  /** Whether the marks are played as black and white stones. */
  hasStone?: boolean
  defender: Level
  /** A character who plays the solver's side for now. */
  standIn?: Level
  isCelebrating: boolean
}>()

/** How the solver looks, by how the defender does. */
const REACTIONS: Partial<Record<Expression, Expression>> = { sulking: 'cheering', cheering: 'surprised' }
</script>

<template>
  <div class="duel" :class="{ celebrating: isCelebrating }">
    <ComputerCharacter v-if="standIn" class="solver" :level="standIn" :mark />
    <component
      :is="hasStone ? StoneCharacter : MarkCharacter"
      v-else
      class="solver"
      :mark
      :expression="REACTIONS[status.expression]"
    />
    <div class="words card" role="status">
      <strong><slot name="sign" />{{ status.headline }}</strong>
      <slot />
      <p>{{ status.detail }}</p>
    </div>
    <ComputerCharacter
      class="defender"
      :class="status.expression"
      :level="defender"
      :mark="otherMark(mark)"
      :has-stone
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

  @container stage (aspect-ratio < 5 / 4) and (height < 34rem) {
    --figure: 2.4rem;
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

/* Its height allows for the longest words, so that the board never moves. A short window cannot spare that. */
.words {
  grid-area: words;
  display: grid;
  place-content: center;
  justify-items: center;
  min-height: 7.2em;
  padding: 0.3em max(0.5em, 4%);
  text-align: center;
  line-height: 1.2;
  text-wrap: balance;

  @container stage (height < 34rem) {
    min-height: 4.7em;
  }

  strong {
    font-size: 1.2em;

    @container stage (height < 34rem) {
      font-size: 1.1em;
    }
  }

  p {
    margin-block-start: 0.15em;
    color: var(--ink-soft);
  }
}

.celebrating .solver {
  animation: leap 0.28s ease-out 10 alternate;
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
</style>
