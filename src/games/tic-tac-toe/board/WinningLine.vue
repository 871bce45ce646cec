<script setup lang="ts">
import { computed } from 'vue'
import { centreOf, viewBoxOf } from './geometry.ts'
import type { BoardPosition } from './position.ts'

const { position } = defineProps<{ position: BoardPosition }>()

const centres = computed(() => position.line.map((square) => centreOf(position.layout, square)))
const path = computed(() => `M${centres.value.map(({ x, y }) => `${x} ${y}`).join(' ')}`)
</script>

<template>
  <svg
    :class="['end-line', position.lineLoses ? 'losing-line' : 'winning-line']"
    :viewBox="viewBoxOf(position.layout)"
    aria-hidden="true"
  >
    <path v-for="layer in 3" :key="layer" :d="path" pathLength="1" />
    <template v-if="!position.lineLoses">
      <circle
        v-for="({ x, y }, place) in centres"
        :key="place"
        :cx="x"
        :cy="y"
        r="0.6"
        pathLength="10"
        :style="{ '--place': place }"
      />
    </template>
  </svg>
</template>

<style>
@layer game {
  .end-line {
    z-index: 2;
    overflow: visible;
    pointer-events: none;
    fill: none;
    stroke: var(--gold);
    stroke-width: 0.1;
    stroke-linecap: round;

    path {
      stroke-dasharray: 1 2;
      animation: sweep 0.4s 0.2s ease-out backwards;
    }

    :first-child {
      stroke: #0002;
      translate: 0.02px 0.055px;
    }

    :nth-child(2) {
      stroke: var(--line-side, var(--gold-side));
      translate: 0.006px 0.026px;
    }

    /* A ring of dots flies out from each mark as the line reaches it. */
    circle {
      opacity: 0;
      stroke-dasharray: 0 1;
      transform-box: fill-box;
      transform-origin: center;
      animation: burst 0.7s calc(0.25s + var(--place) * 0.11s) ease-out;
    }
  }

  .losing-line {
    --line-side: light-dark(#241f38, #0f0d20);
    stroke: light-dark(#4d4766, #9a94b5);
    stroke-width: 0.07;
  }

  @keyframes sweep {
    from {
      stroke-dashoffset: 1.1;
    }
  }

  @keyframes burst {
    from {
      scale: 0.4;
    }

    10%,
    60% {
      opacity: 1;
    }
  }
}
</style>
