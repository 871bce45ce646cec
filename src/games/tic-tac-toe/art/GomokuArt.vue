<script setup lang="ts">
const WARM = { face: '#f4553d', side: '#b32e1e' }
const COOL = { face: '#0d9cd0', side: '#08648f' }

const STONES = [
  ...[-2, -1, 0, 1, 2].map((step) => ({ x: step, y: -step, ...WARM })),
  { x: -1, y: 0, ...COOL },
  { x: -2, y: -1, ...COOL },
  { x: 1, y: 1, ...COOL },
  { x: 2, y: 0, ...COOL },
]
</script>

<template>
  <rect width="160" height="100" fill="#edc27c" />
  <g transform="translate(80 50)">
    <g v-for="line in 9" :key="line" stroke="#a9772f">
      <path :d="`M${(line - 5) * 17}-50v100M-80 ${(line - 5) * 17}h160`" />
    </g>
    <circle cx="-51" cy="17" r="2.2" fill="#7a5119" />
    <circle cx="51" cy="17" r="2.2" fill="#7a5119" />
    <path d="M-34 34 34-34" stroke="#fff3c4" stroke-width="21" stroke-linecap="round" />
    <g
      v-for="{ x, y, face, side } in STONES"
      :key="`${x} ${y}`"
      :transform="`translate(${x * 17} ${y * 17})`"
    >
      <circle cy="1.2" r="7.4" :fill="side" />
      <circle cy="-0.4" r="7.4" :fill="face" />
      <circle cx="-2.4" cy="-3" r="1.8" fill="#fff" opacity="0.55" />
    </g>
  </g>
</template>
