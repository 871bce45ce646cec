<script setup lang="ts">
defineProps<{ mark: 'X' | 'O'; drawn?: boolean }>()

const STROKES = {
  X: ['M27 25 73 71', 'M73 25 27 71'],
  O: ['M50 21a27 27 0 0 0 0 54 27 27 0 0 0 0-54'],
}
</script>

<template>
  <svg class="mark" :class="[mark, { drawn }]" viewBox="0 0 100 100" aria-hidden="true">
    <template v-for="layer in ['shade', 'side', 'face', 'gloss']" :key="layer">
      <path v-for="stroke in STROKES[mark]" :key="stroke" :class="layer" :d="stroke" pathLength="1" />
    </template>
  </svg>
</template>

<style>
@layer ui {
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

    /* A faint stroke makes the drop shadow, at a fraction of a blur's cost. */
    .shade {
      stroke: light-dark(#4a241021, #0000002e);
      stroke-width: 18;
      translate: 2.8px 6.4px;
    }

    .side {
      stroke: var(--mark-side);
      translate: 1px 4px;
    }

    .gloss {
      stroke: color-mix(in srgb, var(--mark), #fff 32%);
      stroke-width: 4;
      translate: -1.2px -3.4px;
    }

    /* One inherited offset draws both strokes in turn: the first has the longer dash, so it leads. */
    &.drawn {
      stroke-dasharray: 1 2;
      animation: draw 0.24s ease-out backwards;
    }

    &.drawn.X {
      animation-name: draw-twice;
    }

    &.drawn.X path:nth-child(odd) {
      stroke-dasharray: 2;
    }
  }

  /* Each starts part-drawn, so that the very first frame shows the move. */
  @keyframes draw {
    from {
      stroke-dashoffset: 0.85;
    }
  }

  @keyframes draw-twice {
    from {
      stroke-dashoffset: 1.7;
    }
  }
}
</style>
