<script setup lang="ts">
import { otherMark } from '#machines/tic-tac-toe/players.ts'
import { boardOf } from '#machines/tic-tac-toe/rules/ultimate.ts'
import MarkShape from '#ui/MarkShape.vue'
import type { Destination } from './destination.ts'
import type { BoardPosition } from './position.ts'

defineProps<{ position: BoardPosition; open: readonly number[]; destination: Destination | undefined }>()
</script>

<template>
  <div class="small-boards" :class="position.nextMark" aria-hidden="true">
    <div
      v-for="(board, index) in position.smallBoards"
      :key="index"
      :class="{ open: open.includes(index), inLine: position.line.map(boardOf).includes(index) }"
      :style="{ '--place': index / 3 }"
    >
      <MarkShape v-if="board === 'X' || board === 'O'" :mark="board" drawn />
      <div
        v-if="destination?.boards.includes(index)"
        class="destination"
        :class="otherMark(position.nextMark)"
      >
        <MarkShape :mark="otherMark(position.nextMark)" />
      </div>
    </div>
  </div>
</template>

<style>
@layer game {
  .board .small-boards {
    z-index: 1;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--gutter);
    pointer-events: none;

    > div {
      position: relative;
      contain: size;
      border-radius: 7%;

      > .mark {
        display: block;
        width: 100%;
        scale: 1.15;
      }
    }

    .open {
      outline: calc(var(--gutter) * 0.26) solid var(--mark);
      outline-offset: calc(var(--gutter) * 0.12);
    }

    .inLine {
      animation: hop 0.55s calc(0.2s + var(--place) * 0.11s) 2 ease-out;
    }

    /* Where the other player would be sent: a dashed frame in their colour, with their mark on its corner. */
    .destination {
      position: absolute;
      inset: calc(var(--gutter) * -0.1);
      border: calc(var(--gutter) * 0.3) dashed var(--mark);
      border-radius: inherit;
      background: color-mix(in srgb, var(--mark) 24%, transparent);

      .mark {
        position: absolute;
        inset: calc(var(--square) * -0.28) auto auto calc(var(--square) * -0.28);
        width: calc(var(--square) * 0.56);
        border-radius: 50%;
        background: var(--surface);
        box-shadow: 0 0 0 2px var(--mark);
      }
    }
  }
}
</style>
