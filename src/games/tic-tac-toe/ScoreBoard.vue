<script setup lang="ts">
import { computed } from 'vue'
import { displayName, MARKS, playerOf, type Mark, type Settings } from '#machines/tic-tac-toe/players.ts'
import { scoreBetween, type Summary } from '#machines/tic-tac-toe/summary.ts'
import MarkShape from '#ui/MarkShape.vue'

const { settings, summary } = defineProps<{ settings: Settings; summary?: Summary; lit?: Mark | null }>()

const score = computed(() =>
  scoreBetween(summary, settings.board, playerOf(settings, 'X'), playerOf(settings, 'O')),
)
</script>

<template>
  <ul class="score" aria-label="Score">
    <li v-for="mark in MARKS" :key="mark" :class="[mark, { lit: mark === lit }]">
      <MarkShape :mark />
      <bdi class="clip" :title="displayName(playerOf(settings, mark))">{{
        displayName(playerOf(settings, mark))
      }}</bdi>
      <span class="unseen">: </span>
      <strong :key="score[mark]">{{ score[mark] }}</strong>
    </li>
    <li class="ties">
      <span>Ties</span> <strong :key="score.ties">{{ score.ties }}</strong>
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
