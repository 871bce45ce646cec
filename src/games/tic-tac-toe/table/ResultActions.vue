<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { t as common } from '#locales/common.ts'
import { levelName } from '../text/describe/game.ts'
import { t } from '../text/table.ts'
import { findNextLevel } from '#machines/tic-tac-toe/round.ts'
import AppIcon from '#ui/AppIcon.vue'
import { AGAIN } from '#ui/icons.ts'
import { afterPaint } from '#ui/paint.ts'
import { useTicTacToe } from '../useTicTacToe.ts'
import ComputerCharacter from './ComputerCharacter.vue'

const { snapshot, send, isActive } = useTicTacToe()
const next = computed(() => findNextLevel(snapshot.value.context.round))

const playAgain = useTemplateRef('playAgain')

// Play again takes the focus from anywhere but a dialog or the statechart panel.
onMounted(() =>
  afterPaint(() => {
    if (isActive.value && document.activeElement?.matches('body, .stage *')) playAgain.value?.focus()
  }),
)
</script>

<template>
  <div class="ending">
    <button
      ref="playAgain"
      class="button primary"
      aria-describedby="status"
      @click="send({ type: 'NEW_GAME' })"
    >
      <AppIcon :path="AGAIN" />{{ common('playAgain') }}
    </button>
    <button
      v-if="next"
      class="button next"
      @click="send({ type: 'CONFIGURE', settings: { opponent: next } })"
    >
      <span class="face"><ComputerCharacter :level="next" /></span>
      <span>
        {{ t('action.nextLevel') }}
        <small>{{ levelName(next, snapshot.context.round.board) }}</small>
      </span>
    </button>
    <button class="button end" @click="send({ type: 'END_PLAY' })">{{ common('endPlay') }}</button>
  </div>
</template>

<style>
@layer game {
  /* The layout sets --big, which is the height of Play again. */
  .match .ending {
    display: flex;
    gap: var(--gap);

    .button {
      height: var(--big);
      padding: 0 0.4em;
      font-size: max(0.75rem, var(--big) * 0.23);
      line-height: 1.1;
    }

    .primary {
      flex: auto;
      gap: 0.3em;
      font-size: calc(var(--big) * 0.32);
      font-weight: 600;

      .icon {
        font-size: 1.2em;
        stroke-width: 3;
      }
    }

    .next {
      --face: var(--gold);
      --side: var(--gold-side);
      color: #2c2350;
      text-align: start;
    }

    .face {
      width: 2.8em;
      min-width: 1.5em;
      aspect-ratio: 1;
    }

    small {
      display: block;
      font-size: max(0.75rem, 0.85em);
      font-weight: 400;
    }

    .end {
      flex: 0 0 max(3.2em, var(--control));
      min-width: min-content;
      white-space: normal;
    }

    /* Here all the controls share one row, so the next level shows only its face. */
    @container stage (aspect-ratio < 5 / 4) and (height < 36rem) and (width < 28rem) {
      .next > :last-child {
        position: absolute;
        width: 0;
        overflow: hidden;
      }

      @container stage (width < 24rem) {
        .primary {
          flex-direction: column;
          gap: 0;
          font-size: 0.75rem;
        }
      }
    }

    @container stage (aspect-ratio >= 5 / 4) {
      flex-wrap: wrap;
      row-gap: calc(var(--gap) + 0.15rem);

      .primary {
        flex-basis: 100%;
        font-size: min(var(--big) * 0.38, var(--span) * 0.115);
        white-space: normal;
      }

      .next,
      .end {
        flex: 1 0 var(--control);
        height: var(--row);
        font-size: max(0.75rem, var(--span) * 0.058);
      }

      .next {
        flex: 3 0 50%;
        gap: 0.2em;
      }
    }
  }
}
</style>
