<script setup lang="ts">
import { computed } from 'vue'

const { board } = defineProps<{ board: string }>()

/** A few rows of a typical game; capitals are drawn three squares wide. */
const SCENES: Partial<Record<string, string>> = {
  classic: 'xo. .xo ..x',
  misere: 'xx. o.x .oo',
  ultimate: 'X...o.... ....x..o. ......... .o.O...x. ......... ..x...o.. ...x..X.. .o....... ....o....',
  gomoku: '....... .x..o.. ..xo... ..ox... ..oox.. .....x. .......',
}

const rows = computed(() => (SCENES[board] ?? '.o.. .xx. o.x. ....').split(' '))
const squares = computed(() =>
  rows.value.flatMap((row, y) =>
    [...row].map((sign, x) => ({ x, y, sign, size: /[XO]/.test(sign) ? 3 : 1 })),
  ),
)
const drawn = computed(() => squares.value.toSorted((a, b) => a.size - b.size))
</script>

<template>
  <svg class="board-picture" :class="board" :viewBox="`0 0 ${rows.length} ${rows.length}`" aria-hidden="true">
    <g
      v-for="{ x, y, sign, size } in drawn"
      :key="`${x} ${y}`"
      :transform="`translate(${x} ${y}) scale(${size})`"
    >
      <rect x="0.05" y="0.05" width="0.9" height="0.9" rx="0.18" />
      <path v-if="/x/i.test(sign)" d="m.3.3.4.4m0-.4-.4.4" />
      <circle v-if="/o/i.test(sign)" cx="0.5" cy="0.5" r="0.22" />
    </g>
  </svg>
</template>

<style>
@layer game {
  .board-picture {
    width: 3.7rem;
    padding: 0.2rem;
    border-radius: 0.6rem;
    background: var(--tray);
    fill: none;
    stroke-width: 0.16;
    stroke-linecap: round;

    &.misere {
      background: light-dark(#a8325e, #7a2447);
    }

    rect {
      fill: #fcf2e1;
    }

    path {
      stroke: #f4553d;
    }

    circle {
      stroke: #0d9cd0;
    }
  }
}
</style>
