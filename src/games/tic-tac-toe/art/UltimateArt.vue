<script setup lang="ts">
/** The nine small boards. A capital is a board that has been won, and the one in the middle is in play. */
const BOARDS = ['X', '.o..x....', '..x.o....', 'o...x..o.', 'x...o...x', 'O', '.x....o..', 'O', '....x.o..']

const place = (index: number, size: number): string =>
  `translate(${((index % 3) - 1) * size} ${(Math.floor(index / 3) - 1) * size})`
</script>

<template>
  <rect width="160" height="100" fill="#0f7f86" />
  <g transform="translate(80 50) rotate(-6)" fill="none" stroke-linecap="round">
    <g v-for="(board, index) in BOARDS" :key="index" :transform="place(index, 29)">
      <rect x="-13" y="-11" width="26" height="26" rx="5" fill="#095358" />
      <rect x="-13" y="-13" width="26" height="26" rx="5" :fill="index === 4 ? '#ffe08a' : '#fffaf1'" />
      <path v-if="board === 'X'" d="m-6-6 12 12M6-6-6 6" stroke="#f4553d" stroke-width="5" />
      <circle v-else-if="board === 'O'" r="7" stroke="#0d9cd0" stroke-width="4.5" />
      <template v-else>
        <path d="M-4-10v20m8-20v20M-10-4h20m-20 8h20" stroke="#c9a877" stroke-width="0.8" />
        <g v-for="(mark, square) in board" :key="square" :transform="place(square, 7.8)" stroke-width="1.5">
          <path v-if="mark === 'x'" d="m-1.8-1.8 3.6 3.6m0-3.6-3.6 3.6" stroke="#f4553d" />
          <circle v-else-if="mark === 'o'" r="2" stroke="#0d9cd0" />
        </g>
      </template>
    </g>
  </g>
</template>
