<script setup lang="ts">
import { computed } from 'vue'
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'
import MarkShape from '#ui/MarkShape.vue'
import { centreOf, hasStones, sizeOf } from '../board/geometry.ts'
import type { BoardLabel } from '../board/position.ts'

const { layout } = defineProps<{ layout: Layout; labels: readonly BoardLabel[] }>()

const size = computed(() => sizeOf(layout))

function place(square: number): Record<string, number> {
  const { x, y } = centreOf(layout, square)
  return { '--x': x, '--y': y }
}
</script>

<template>
  <div
    class="board-labels"
    :class="hasStones(layout) ? 'on-stones' : 'on-tiles'"
    :style="{ '--span': size.width }"
    aria-hidden="true"
  >
    <div
      v-for="{ kind, square, mark, text } in labels"
      :key="square"
      :class="[kind, mark]"
      :style="place(square)"
    >
      <MarkShape v-if="kind === 'expected' && !hasStones(layout)" :mark />
      <span>{{ text }}</span>
    </div>
  </div>
</template>

<style scoped>
.board-labels {
  container-type: inline-size;
  z-index: 2;
  font-weight: 600;
  line-height: 1;
  pointer-events: none;
  forced-color-adjust: none;

  > div {
    --cell: calc(100cqw / var(--span));
    position: absolute;
    /* A board reads the same way in every language, so its sides are physical ones. */
    top: calc(var(--cell) * (var(--y) - 0.5));
    left: calc(var(--cell) * (var(--x) - 0.5));
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: var(--cell);
    height: var(--cell);

    > * {
      grid-area: 1 / 1;
    }
  }

  span {
    display: grid;
    place-content: center;
    border-radius: 1em;
  }

  .candidate span {
    width: 1.5em;
    height: 1.5em;
    border-radius: 0.4em;
    color: #fff;
    background: #14683f;
    box-shadow: 0 0 0 1.5px #fff;
  }
}

.on-stones {
  span {
    font-size: max(12px, var(--cell) * 0.46);
    letter-spacing: -0.04em;
  }

  .X {
    color: #fff;
  }

  .O {
    color: #1b1728;
  }

  .expected span {
    width: 88%;
    height: 88%;
    border: max(1.5px, 0.08em) dashed;
    border-radius: 50%;
    background: #1b1728a6;
  }

  .expected.O span {
    background: #ffffffb3;
  }
}

.on-tiles {
  span {
    font-size: clamp(12px, var(--cell) * 0.24, 1.5rem);
  }

  :is(.played, .expected) span {
    place-self: end start;
    min-width: 1.15em;
    margin: 3%;
    padding: 0 0.1em;
    color: var(--ink);
    background: var(--surface);
  }

  .expected span {
    color: #fff;
    background: #14683f;
  }

  .mark {
    width: 80%;
    opacity: 0.4;
  }

  /* It leaves the middle of a large square to the better move's faint mark. */
  .candidate span {
    .board:not(.large) & {
      place-self: start;
      margin: 11%;
    }
  }
}
</style>
