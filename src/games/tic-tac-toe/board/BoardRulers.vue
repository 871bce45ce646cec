<script setup lang="ts">
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'
import { legibleName } from '../text/describe/game.ts'

defineProps<{ layout: Layout }>()
</script>

<template>
  <div class="rulers" aria-hidden="true">
    <div class="letters">
      <span v-for="x in layout.width" :key="x">{{ legibleName(String.fromCharCode(96 + x)) }}</span>
    </div>
    <div class="numbers">
      <span v-for="y in layout.height" :key="y">{{ y }}</span>
    </div>
  </div>
</template>

<style>
@layer game {
  .board .rulers {
    color: var(--ruler-ink, #e6e0ff);
    font-size: clamp(12px, var(--ruler) * 0.55, 1.1rem);
    font-weight: 500;
    line-height: 1;

    div {
      position: absolute;
      display: flex;
    }

    span {
      display: grid;
      flex: 1 1 0;
      place-content: center;
      min-width: 0;
      min-height: 0;
    }

    .letters {
      inset: 100% 0 auto;
      height: calc(var(--ruler) * 0.8);
    }

    .numbers {
      inset: 0 100% 0 auto;
      flex-direction: column-reverse;
      width: calc(var(--ruler) * 0.9);
    }
  }
}
</style>
