<script setup lang="ts">
import { directionOf, splitLetters } from '#machines/core/letters.ts'
import type { Drop, FallingWord } from '#machines/typing/rules/sky.ts'
import { cellStyle } from './cellStyle.ts'

const { lettersTyped } = defineProps<{
  words: readonly FallingWord[]
  /** The index of the word that is being typed. */
  target?: number
  lettersTyped: number
  language: string
  /** The word that was finished last. It bursts where it was. */
  popped?: Drop
}>()

const typedPart = (word: string): string => splitLetters(word).slice(0, lettersTyped).join('')
const untypedPart = (word: string): string => splitLetters(word).slice(lettersTyped).join('')
</script>

<template>
  <div v-for="drop in words" :key="drop.index" class="cell" :style="cellStyle(drop)">
    <bdi
      class="word"
      :class="{ target: drop.index === target }"
      :lang="language"
      :dir="directionOf(drop.word)"
      :data-word="drop.word"
    >
      <template v-if="drop.index === target"
        ><mark>{{ typedPart(drop.word) }}</mark
        >{{ untypedPart(drop.word) }}</template
      >
      <template v-else>{{ drop.word }}</template>
    </bdi>
  </div>
  <div
    v-if="popped"
    :key="`${popped.row} ${popped.lane}`"
    class="cell"
    :style="cellStyle(popped)"
    aria-hidden="true"
  >
    <i class="burst" />
  </div>
</template>

<style scoped>
.cell {
  position: absolute;
  top: calc(var(--row) * -1 * var(--row-height));
  inset-inline-start: calc(2cqw + var(--lane) * 32cqw);
  display: flex;
  align-items: center;
  width: 31.5cqw;
  height: var(--row-height);

  &::before,
  &::after {
    content: '';
    flex: var(--shift);
  }

  &::after {
    flex: calc(1 - var(--shift));
  }
}

.word {
  max-width: 100%;
  padding: 0 0.35em;
  overflow: clip;
  border-radius: 0.45em;
  color: #2c2350;
  background: #fffaf1;
  box-shadow: 0 0.1em #b79b72;
  font-size: min(max(var(--row-height) * 0.66, var(--small-text)), 31.5cqw / (var(--ems) * 1.08 + 0.8));
  font-weight: 500;
  line-height: 1.25;
  white-space: nowrap;
  animation: appear 0.25s;

  &.target {
    background: #ffd45e;
  }

  mark {
    color: #fff;
    background: #5844c4;
    border-radius: 0.2em;
  }
}

.burst {
  padding: calc(var(--row-height) * 0.5);
  border: calc(var(--row-height) * 0.22) dotted #ffb020;
  border-radius: 50%;
  opacity: 0;
  animation: burst 0.45s ease-out;
}

@keyframes burst {
  from {
    opacity: 1;
    scale: 0.4;
  }

  to {
    scale: 2;
    rotate: 40deg;
  }
}
</style>
