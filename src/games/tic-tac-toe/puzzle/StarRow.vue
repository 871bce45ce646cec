<script setup lang="ts">
const { outOf = 3 } = defineProps<{ count: number; outOf?: number }>()

const STAR = 'M0-1 .3-.4.95-.31.48.16.59.81 0 .5-.59.81-.48.16-.95-.31-.3-.4z'
</script>

<template>
  <span class="stars">
    <svg
      v-for="star in outOf"
      :key="star"
      viewBox="-1.1 -1.15 2.2 2.1"
      :style="{ '--star': star }"
      aria-hidden="true"
    >
      <path :d="STAR" :class="{ earned: star <= count }" />
    </svg>
  </span>
</template>

<style scoped>
.stars {
  display: inline-flex;
}

svg {
  width: 1em;
  height: 0.95em;
  stroke-linejoin: round;
}

path {
  fill: none;
  stroke: currentColor;
  stroke-width: 0.12;
  opacity: 0.4;
}

.earned {
  fill: var(--gold);
  stroke: light-dark(#8a5c00, var(--gold-side));
  stroke-width: 0.16;
  opacity: 1;
}
</style>
