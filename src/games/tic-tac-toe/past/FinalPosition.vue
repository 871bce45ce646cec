<script setup lang="ts">
import { computed } from 'vue'
import type { Round } from '#machines/tic-tac-toe/round.ts'
import { drawPosition } from './picture.ts'

const { round } = defineProps<{ round: Round }>()

const picture = computed(() => drawPosition(round))
</script>

<template>
  <svg
    class="final-position"
    :class="{ wooden: picture.hasStones, misere: round.board === 'misere' }"
    :viewBox="picture.viewBox"
    aria-hidden="true"
  >
    <path class="lines" :d="picture.grid" />
    <g v-for="{ size, tiles, X, O } in picture.layers" :key="size" :style="{ '--size': size }">
      <path class="tiles" :d="tiles" />
      <path class="crosses" :d="X" />
      <path class="noughts" :d="O" />
    </g>
    <path class="ending" :d="picture.line" />
  </svg>
</template>

<style scoped>
.final-position {
  flex: none;
  width: 4.25rem;
  height: 4.25rem;
  padding: 0.22rem;
  border-radius: 0.65rem;
  background: var(--tray);
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  forced-color-adjust: none;
}

.misere {
  background: light-dark(#a8325e, #7a2447);
}

.tiles {
  fill: #fcf2e1;
  stroke: #fcf2e1;
  stroke-width: calc(0.11px * var(--size));
}

.crosses {
  stroke: #f4553d;
  stroke-width: calc(0.16px * var(--size));
}

.noughts {
  stroke: #0d9cd0;
  stroke-width: calc(0.16px * var(--size));
}

.ending {
  stroke: var(--gold);
  stroke-width: 3;
  vector-effect: non-scaling-stroke;
}

/* As on the large board, X has the black stones and O the white. */
.wooden {
  background: light-dark(#e6b66c, #bd8d50);

  .lines {
    stroke: #4a2c0e80;
    stroke-width: 0.06;
  }

  .crosses {
    stroke: #1b1728;
    stroke-width: 0.9;
  }

  .noughts {
    stroke: #fff;
    stroke-width: 0.9;
  }

  .ending {
    stroke: #f4553d;
    stroke-width: 2;
  }
}
</style>
