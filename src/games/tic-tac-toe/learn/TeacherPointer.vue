<script setup lang="ts">
import { computed } from 'vue'
import { classic } from '#machines/tic-tac-toe/rules/boards.ts'
import { centreOf, viewBoxOf } from '../board/geometry.ts'
import ComputerCharacter from '../table/ComputerCharacter.vue'
import { TEACHER } from './cast.ts'

/** With no square to point at, the teacher waits at the board's bottom corner. */
const { square } = defineProps<{ square?: number }>()

const REST = { x: 2.42, y: 2.4 }

const place = computed(() => {
  const { x, y } = square === undefined ? REST : centreOf(classic, square)
  return { transform: `translate(${x}px, ${y}px)` }
})
</script>

<template>
  <svg class="teacher" :viewBox="viewBoxOf(classic)" aria-hidden="true">
    <g class="flight" :style="place">
      <g v-if="square !== undefined">
        <circle class="ripple" r="0.36" />
        <g class="stick">
          <path d="M.3.3.03.03" />
          <circle r="0.05" />
        </g>
      </g>
      <ComputerCharacter :level="TEACHER" x="0.13" y="0.1" width="0.5" height="0.5" />
    </g>
  </svg>
</template>

<style scoped>
/* Lengths here are in squares. */
.teacher {
  z-index: 3;
  overflow: visible;
  pointer-events: none;
  animation: appear 0.3s;
  forced-color-adjust: none;
}

.flight {
  transition: transform 0.5s ease-in-out;
}

.stick {
  fill: var(--gold);
  stroke: #7a5200;
  stroke-width: 0.018;
  stroke-linecap: round;
  animation: tap 0.4s 0.5s ease-in-out infinite alternate;

  path {
    stroke-width: 0.045;
  }
}

.ripple {
  fill: none;
  stroke: var(--gold);
  stroke-width: 0.05;
  animation: ripple 0.8s 0.5s ease-out infinite backwards;
}

@keyframes tap {
  to {
    translate: 0.05px 0.05px;
  }
}

@keyframes ripple {
  from {
    scale: 0.1;
  }

  to {
    opacity: 0;
  }
}
</style>
