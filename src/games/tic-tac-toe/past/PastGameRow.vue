<script setup lang="ts">
import { computed } from 'vue'
import { describePastGame } from '../text/describe/past-games.ts'
import { t } from '../text/past-games.ts'
import type { PastGame } from '#machines/tic-tac-toe/past/machine.ts'
import { replayResult } from '#machines/tic-tac-toe/result.ts'
import AppIcon from '#ui/AppIcon.vue'
import { CHEVRON } from '#ui/icons.ts'
import PieceShape from '../board/PieceShape.vue'
import FinalPosition from './FinalPosition.vue'

const { game } = defineProps<{ game: PastGame }>()

const round = computed(() => replayResult(game))
const text = computed(() => describePastGame(game, round.value.moves.length))
</script>

<template>
  <button class="game-row past-game">
    <span class="unseen">{{ t('game.review') }}</span>
    <FinalPosition :round />
    <span class="words">
      <strong>{{ text.result }}</strong>
      <span class="pair">
        <PieceShape mark="X" :board="round.board" /><bdi class="clip">{{ text.X }}</bdi>
        <span class="quiet">{{ t('game.versus') }}</span>
        <PieceShape mark="O" :board="round.board" /><bdi class="clip">{{ text.O }}</bdi>
      </span>
      <span class="facts quiet">
        <span>{{ text.details }}</span>
        <span>{{ text.date }}</span>
      </span>
    </span>
    <AppIcon class="onward" :path="CHEVRON" />
  </button>
</template>

<style src="../game-row.css" />

<style scoped>
.past-game {
  position: relative;
  scroll-margin: 0.6rem;

  > .icon {
    color: var(--ink-soft);
  }
}

.words {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.05rem;
}

strong {
  font-size: 1.1rem;
  overflow-wrap: anywhere;
}

/* The names share the width equally, so that a long one cannot squeeze out a short one. */
.pair {
  display: grid;
  grid-template-columns: auto minmax(0, max-content) auto auto minmax(0, max-content);
  justify-content: start;
  align-items: center;
  gap: 0.25em;

  .mark {
    width: 1.1em;
  }

  .quiet {
    padding-inline: 0.15em;
  }

  /* A small phone has room for one name on a line. */
  @media (width < 24rem) {
    grid-template-columns: auto minmax(0, 1fr);
    row-gap: 0;

    .quiet {
      display: none;
    }
  }
}

.facts {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 1em;
}

.quiet {
  color: light-dark(var(--ink-soft), #e2dcfa);
  font-size: max(0.85rem, var(--small-text));
}
</style>
