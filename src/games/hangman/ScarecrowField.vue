<script setup lang="ts">
import { t } from './text/game.ts'
import { capital, directionOf } from '#machines/core/letters.ts'
import ScarecrowCanvas from './ScarecrowCanvas.vue'

defineProps<{ parts: number; misses: readonly string[]; language?: string }>()
</script>

<template>
  <div class="farm slab">
    <ScarecrowCanvas :parts />
    <p v-if="misses.length > 0" class="misses">
      <span class="unseen">{{ t('misses') }}</span>
      <bdi :lang="language" :dir="directionOf(misses.join(''))">{{
        misses.map((letter) => ` ${capital(letter, language)}`).join('')
      }}</bdi>
    </p>
  </div>
</template>

<style scoped>
.farm {
  --slab-side: light-dark(#b98a28, #4a3a2a);
  display: grid;
  place-items: end center;
  container-type: size;
  overflow: clip;
  background:
    radial-gradient(circle at 84% 24%, light-dark(#ffc93c, #f4f0ff) 5%, transparent 5.2%),
    radial-gradient(70% 26% at 72% 100%, light-dark(#e8b648, #86693c) 99%, transparent),
    radial-gradient(60% 40% at 14% 100%, light-dark(#a5dc9b, #3f6f70) 99%, transparent),
    linear-gradient(light-dark(#bfe7fb, #3d3488), light-dark(#ffe9cc, #a672a8));

  canvas {
    width: 100cqmin;
    height: 100cqmin;
  }
}

.misses {
  position: absolute;
  top: 0.4rem;
  inset-inline-start: 0.5rem;
  max-width: 38%;
  padding: 0 0.45em;
  border-radius: 0.5em;
  color: var(--danger);
  background: var(--surface);
  font-size: clamp(0.8rem, 4.5cqw, 1.4rem);
  font-weight: 600;
}
</style>
