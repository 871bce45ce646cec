<script setup lang="ts">
import { t } from './text/game.ts'
import { toPixelPath } from './pixels.ts'

/** The logo spells CHOICES in letters of three by five pixels. */
const ROWS = [
  '### # # ### ### ### ### ###',
  '#   # # # #  #  #   #   #  ',
  '#   ### # #  #  #   ##  ###',
  '#   # # # #  #  #   #     #',
  '### # # ### ### ### ### ###',
]
const d = toPixelPath(ROWS)
</script>

<template>
  <h2 class="banner">
    <svg viewBox="0 0 26.88 4.88" aria-hidden="true"><path :d fill="currentColor" /></svg>
    <span class="unseen">{{ t('title') }}</span>
  </h2>
</template>

<style scoped>
.banner svg {
  display: block;
  width: 100%;
  max-height: 9cqh;
  overflow: visible;
  filter: drop-shadow(0 0 0.3em #62f59a80);
}
</style>
