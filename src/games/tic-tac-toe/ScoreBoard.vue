<script setup lang="ts">
import { computed } from 'vue'
import { playerName } from '#locales/describe/tic-tac-toe.ts'
import { t } from '#locales/tic-tac-toe.ts'
import { MARKS, playerFor, type Mark } from '#machines/tic-tac-toe/players.ts'
import { scoreBetween } from '#machines/tic-tac-toe/summary.ts'
import MarkShape from '#ui/MarkShape.vue'
import { useTicTacToe } from './useTicTacToe.ts'

defineProps<{ lit?: Mark | null }>()

const { snapshot, summary } = useTicTacToe()
const settings = computed(() => snapshot.value.context.settings)
const score = computed(() =>
  scoreBetween(
    summary.value,
    settings.value.board,
    playerFor(settings.value, 'X'),
    playerFor(settings.value, 'O'),
  ),
)
</script>

<template>
  <ul class="score" :aria-label="t('score.label')">
    <li v-for="mark in MARKS" :key="mark" :class="[mark, { lit: mark === lit }]">
      <MarkShape :mark />
      <bdi class="clip" :title="playerName(settings, mark)">{{ playerName(settings, mark) }}</bdi>
      <span class="unseen">: </span>
      <strong :key="score[mark]">{{ score[mark] }}</strong>
    </li>
    <li class="ties">
      <span>{{ t('score.ties') }}</span> <strong :key="score.ties">{{ score.ties }}</strong>
    </li>
  </ul>
</template>

<style>
@layer game {
  .score {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0.5em;
    width: 100%;
    padding: 0;
    list-style: none;

    li {
      display: flex;
      align-items: center;
      gap: 0.2em;
      height: 2.9em;
      padding: 0 0.55em 0 0.3em;
      border-radius: 0.9em;
      background: var(--sunken);
      font-weight: 500;
    }

    .O {
      order: 2;
    }

    .mark {
      order: 0;
      width: 1.9em;
    }

    bdi {
      flex: 1;
      text-align: left;
    }

    strong {
      min-width: 0.7em;
      font-size: 1.5em;
      text-align: right;
    }

    .lit {
      background: var(--surface);
      box-shadow:
        inset 0 0 0 0.16em var(--mark),
        0 0.18em var(--mark-side);
    }

    .ties {
      flex-direction: column;
      justify-content: center;
      gap: 0;
      padding: 0 0.2em;
      background: none;
      color: var(--ink-soft);
      font-size: 0.85em;
      line-height: 1.1;
      height: auto;

      strong {
        text-align: inherit;
      }
    }
  }
}
</style>
