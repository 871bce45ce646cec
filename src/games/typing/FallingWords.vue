<script setup lang="ts">
import { computed } from 'vue'
import type { Drop } from '#machines/typing/rules/sky.ts'

const { drops, shown } = defineProps<{
  drops: readonly Drop[]
  /** The indices in the air, as text: it changes only when a word comes or goes, which spares a render a frame. */
  shown: string
  target?: number
  /** How many of the target's letters have been typed. */
  done: number
  /** The word that has just been typed, which bursts where it was. */
  popped?: number
}>()

const indices = computed(() => shown.split(' ').filter(Boolean).map(Number))

/** Measures each word, so that a wide one can be shrunk to its lane. */
const ruler = document.createElement('canvas').getContext('2d')
if (ruler) ruler.font = `500 100px ${getComputedStyle(document.body).fontFamily}`

function placeOf(index: number): Record<string, number | undefined> {
  const { word = '', row, lane, shift } = drops[index] ?? {}
  return {
    '--row': row,
    '--lane': lane,
    '--shift': shift,
    '--ems': (ruler?.measureText(word).width ?? 100 * word.length) / 100,
  }
}
</script>

<template>
  <div v-for="index in indices" :key="index" class="cell" :style="placeOf(index)">
    <bdi class="word" :class="{ target: index === target }" :data-word="drops[index]?.word">
      <template v-if="index === target"
        ><mark>{{ [...(drops[index]?.word ?? '')].slice(0, done).join('') }}</mark
        >{{ [...(drops[index]?.word ?? '')].slice(done).join('') }}</template
      >
      <template v-else>{{ drops[index]?.word }}</template>
    </bdi>
  </div>
  <div
    v-if="popped !== undefined"
    :key="`popped ${popped}`"
    class="cell"
    :style="placeOf(popped)"
    aria-hidden="true"
  >
    <i class="burst" />
  </div>
</template>

<style>
@layer game {
  .sky .cell {
    position: absolute;
    top: calc(var(--row) * -1 * var(--row-height));
    left: calc(2cqw + var(--lane) * 32cqw);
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

  .sky .word {
    max-width: 100%;
    padding: 0 0.35em;
    overflow: clip;
    border-radius: 0.45em;
    color: #2c2350;
    background: #fffaf1;
    box-shadow: 0 0.1em #b79b72;
    font-size: min(var(--row-height) * 0.66, 31.5cqw / (var(--ems) * 1.08 + 0.8));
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

  .sky .burst {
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
}
</style>
