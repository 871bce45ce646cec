<script setup lang="ts">
import { LEVELS, type Level, type Mark } from '#machines/tic-tac-toe/players.ts'
import { levelName } from '../text/describe/game.ts'
import { t } from '../text/table.ts'
import ComputerCharacter from './ComputerCharacter.vue'

/** The computer's characters, waiting at the seat of `mark`. */
defineProps<{ mark: Mark; board: string }>()
defineEmits<{ choose: [level: Level] }>()
</script>

<template>
  <div class="challengers" :class="mark" role="group" :aria-label="t('challengers.label')">
    <div>
      <span class="caption" aria-hidden="true">{{ t('challengers.label') }}</span>
      <button
        v-for="level in LEVELS"
        :key="level"
        :aria-label="t('challengers.play', { name: t(`character.${level}`), level: levelName(level, board) })"
        @click="$emit('choose', level)"
      >
        <ComputerCharacter :level />
        <span>
          {{ t(`character.${level}`) }} <small>{{ levelName(level, board) }}</small>
        </span>
      </button>
    </div>
  </div>
</template>

<style>
@layer game {
  /* The layout gives it a box. The more room that has, the more is said of each character. */
  .challengers {
    container: challengers / size;

    > div {
      display: grid;
      grid-template: auto minmax(0, 1fr) / repeat(4, minmax(0, 1fr));
      height: 100%;
      font-size: var(--small-text);
      font-weight: 500;
      line-height: 1.1;
      text-align: center;
    }

    .caption {
      grid-column: 1 / -1;
      height: 0;
      color: var(--ink-soft);
      visibility: hidden;
    }

    /* The buttons touch, so that four fit on the smallest phone. The gap is inside each. */
    button {
      --inset: clamp(1.5px, 1.6cqw, 0.3rem);
      position: relative;
      display: flex;
      flex-direction: column;
      align-items: center;
      justify-content: center;
      padding: calc(var(--inset) + 0.1rem) var(--inset) calc(var(--inset) + 0.3rem);
      background: none;
      border-radius: var(--radius);
      cursor: pointer;
      isolation: isolate;

      &::before {
        content: '';
        position: absolute;
        z-index: -1;
        inset: var(--inset) var(--inset) calc(var(--inset) + 0.15rem);
        border-radius: var(--radius);
        background: var(--surface);
        box-shadow:
          0 0.2rem var(--surface-side),
          0.1rem 0.3rem 0.45rem -0.1rem var(--shadow);
      }

      &:hover .character {
        rotate: -6deg;
        scale: 1.08;
      }

      &:active {
        translate: 0 0.12rem;
      }
    }

    .character {
      flex: 1 1 0;
      max-width: 86%;
      min-height: 0;
      transition:
        rotate 0.12s,
        scale 0.12s;
    }

    button > span,
    small {
      display: none;
    }

    small {
      color: var(--ink-soft);
      font-size: max(var(--small-text), 0.75em);
      font-weight: 450;
    }

    @container challengers (height >= 3.4rem) {
      button > span {
        display: block;
      }
    }

    @container challengers ((height >= 4.9rem) and (aspect-ratio > 2)) or (height >= 9.5rem) {
      .caption {
        height: auto;
        padding-block-end: 0.15em;
        visibility: visible;
      }
    }

    /* Beside the board they stand two by two, if there is room for two rows. */
    @container stage (aspect-ratio >= 5 / 4) {
      @container challengers (height >= 5.5rem) {
        > div {
          grid-template: auto repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
          font-size: clamp(var(--small-text), 7cqh, 1.1rem);
        }
      }

      @container challengers (5.5rem <= height < 9.5rem) {
        button {
          flex-direction: row;
          gap: 0.15em;
        }

        .character {
          flex: 0 1 45%;
          max-height: 100%;
        }
      }

      @container challengers (height >= 12rem) {
        small {
          display: block;
        }
      }
    }
  }
}
</style>
