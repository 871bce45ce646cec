<script setup lang="ts">
import { SCARECROW } from './scarecrow.ts'
</script>

<template>
  <rect width="160" height="100" fill="#ffd9b0" />
  <path d="M0 84q50-14 90-4t70-4v24H0z" fill="#e8b648" />
  <path
    v-for="[d, colour, width] in Object.values(SCARECROW).flat()"
    :key="d"
    :d
    :fill="width ? 'none' : colour"
    :stroke="colour"
    :stroke-width="width"
    stroke-linecap="round"
  />
  <text direction="ltr" x="98" y="58" fill="#2c2350" font-size="25" font-weight="600">H</text>
  <text direction="ltr" x="136" y="58" fill="#2c2350" font-size="25" font-weight="600">Y</text>
  <path d="M99 65h13m6 0h13m6 0h13" stroke="#2c2350" stroke-width="3" stroke-linecap="round" />
</template>
