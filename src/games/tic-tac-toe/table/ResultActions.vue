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
import { usePlayAgainKey } from './usePlayAgainKey.ts'

const { snapshot, send, isActive } = useTicTacToe()
const next = computed(() => findNextLevel(snapshot.value.context.round))

usePlayAgainKey()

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
      font-size: max(0.85rem, var(--big) * 0.27);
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
      flex: 0 1 auto;
      min-width: min-content;
      padding-inline: 0.9em;
      font-size: max(0.875rem, var(--big) * 0.3);
      white-space: normal;
    }

    .next + .end {
      flex-basis: var(--control);
      padding-inline: 0.4em;
    }

    /* Here all the controls share one row, so the next level shows only its face. */
    @container stage (aspect-ratio < 5 / 4) and (height < 36rem) and (width < 28rem) {
      .next > :last-child {
        position: absolute;
        width: 0;
        overflow: hidden;
      }

      .next {
        flex: 0 0 var(--control);
        padding: 0.2rem;
      }

      .end {
        padding-inline: 0.3em;
      }

      @container stage (width < 24rem) {
        .primary {
          padding: 0;
          white-space: normal;

          .icon {
            display: none;
          }
        }
      }
    }

    @container stage (aspect-ratio >= 5 / 4) {
      display: grid;
      grid-template-columns: minmax(0, 1fr) min-content;
      row-gap: calc(var(--gap) + 0.15rem);

      .primary,
      .primary + .end {
        grid-column: 1 / -1;
      }

      .primary {
        font-size: min(var(--big) * 0.38, var(--span) * 0.115);
        white-space: normal;
      }

      .next,
      .end {
        height: var(--row);
        font-size: max(0.8rem, var(--span) * 0.062);
      }

      .end {
        font-size: max(0.875rem, var(--span) * 0.076);
      }

      .next {
        container: next-level / inline-size;
        gap: 0.2em;
      }

      /* A long word for End play leaves the next level room for only its face. */
      @container next-level (width < 5rem) {
        .face + span {
          position: absolute;
          width: 0;
          overflow: hidden;
        }
      }
    }
  }
}
</style>
