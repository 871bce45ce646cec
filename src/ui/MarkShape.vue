<script setup lang="ts">
defineProps<{ mark: 'X' | 'O'; drawn?: boolean }>()

const STROKES = {
  X: ['M27 25 73 71', 'M73 25 27 71'],
  O: ['M50 21a27 27 0 0 0 0 54 27 27 0 0 0 0-54'],
}
</script>

<template>
  <svg class="mark" :class="[mark, { drawn }]" viewBox="0 0 100 100" aria-hidden="true">
    <g v-for="layer in ['side', 'face', 'gloss']" :key="layer" :class="layer">
      <path v-for="stroke in STROKES[mark]" :key="stroke" :d="stroke" pathLength="1" />
    </g>
  </svg>
</template>

<style>
.X {
  --mark: var(--warm);
  --mark-side: var(--warm-side);
}

.O {
  --mark: var(--cool);
  --mark-side: var(--cool-side);
}

.mark {
  flex: none;
  width: 1.6em;
  aspect-ratio: 1;
  overflow: visible;
  fill: none;
  stroke: var(--mark);
  stroke-width: 17;
  stroke-linecap: round;

  .side {
    stroke: var(--mark-side);
    translate: 1px 4px;
  }

  .gloss {
    stroke: #fff;
    stroke-width: 4;
    opacity: 0.32;
    translate: -1.2px -3.4px;
  }

  &.drawn path {
    stroke-dasharray: 1 2;
    animation: draw 0.13s var(--wait, 0s) ease-out backwards;
  }

  &.drawn path + path {
    animation-delay: calc(var(--wait, 0s) + 0.11s);
    animation-name: draw-later;
  }

  &.drawn.O path {
    animation-duration: 0.26s;
  }
}

/* The first stroke starts part-drawn, so that the very first frame shows the move. */
@keyframes draw {
  from {
    stroke-dashoffset: 0.8;
  }
}

@keyframes draw-later {
  from {
    stroke-dashoffset: 1.1;
  }
}
</style>
