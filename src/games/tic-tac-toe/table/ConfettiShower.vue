<script setup lang="ts">
const COLOURS = ['--gold', '--warm', '--cool', '--accent', '--gold']

/** Multiples of an irrational number scatter evenly, and in the same way every time. */
const scatter = (index: number, step: number): number => (index * step) % 1

const PIECES = Array.from({ length: 32 }, (_, index) => ({
  insetInlineStart: `${100 * scatter(index, 0.618)}%`,
  background: `var(${COLOURS[index % COLOURS.length]})`,
  animationDelay: `${0.1 + 0.7 * scatter(index, 0.414)}s`,
  animationDuration: `${1.5 + scatter(index, 0.732)}s`,
  '--sway': scatter(index, 0.236) - 0.5,
}))
</script>

<template>
  <div class="confetti"><i v-for="(style, index) in PIECES" :key="index" :style /></div>
</template>

<style scoped>
/* It falls once, behind the board and the controls. With reduced motion it stays out of sight. */
.confetti {
  position: absolute;
  z-index: -1;
  inset: 0;
  contain: strict;
  pointer-events: none;
}

i {
  position: absolute;
  inset-block-end: 100%;
  width: 0.7rem;
  height: 1.2rem;
  border-radius: 0.2rem;
  animation: fall cubic-bezier(0.3, 0.2, 0.7, 0.7);

  &:nth-child(3n) {
    height: 0.7rem;
    border-radius: 50%;
  }
}

@keyframes fall {
  to {
    transform: translate(calc(var(--sway) * 30cqmin), 110cqh) rotate(calc(var(--sway) * 5turn));
  }
}
</style>
