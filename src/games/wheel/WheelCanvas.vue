<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { formatMoney } from '#locales/describe/quick.ts'
import { t } from './text/game.ts'
import { PRIZES, segmentAt, wrapAngle } from '#machines/wheel/rules/wheel.ts'
import { useCanvas } from '#ui/quick/canvas.ts'
import { paintWheel } from './paint.ts'

const { angle, turning } = defineProps<{ angle: number; turning: boolean }>()

useCanvas(useTemplateRef('canvas'), (pen) => paintWheel(pen, angle))

const segment = computed(() => segmentAt(angle))
const label = computed(() => {
  if (turning) return t('turning')
  const { colour } = segment.value
  return t('resting', { colour: t(`colour.${colour}`), prize: formatMoney(PRIZES[colour]) })
})

/** The pointer is knocked aside by each peg, and springs back. */
const knock = computed(() => {
  const pastPeg = wrapAngle(angle - segment.value.from)
  return turning ? -24 * Math.max(0, 1 - pastPeg / 2) : 0
})
</script>

<template>
  <div class="wheel" dir="ltr">
    <canvas ref="canvas" role="img" :aria-label="label" />
    <svg viewBox="0 0 20 30" :style="{ rotate: `${knock}deg` }" aria-hidden="true">
      <path
        d="M10 29 2 12a8.5 8.5 0 1 1 16 0z"
        fill="#fffaf1"
        stroke="#2c2350"
        stroke-width="1.5"
        stroke-linejoin="round"
      />
      <circle cx="10" cy="9" r="3" fill="#f4553d" />
    </svg>
  </div>
</template>

<style scoped>
.wheel {
  position: relative;
  width: 94cqmin;
  height: 94cqmin;
  border-radius: 50%;
  box-shadow:
    0.3cqmin 1.4cqmin #352a70,
    1.2cqmin 3cqmin 3cqmin var(--shadow);

  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }

  svg {
    position: absolute;
    top: -3%;
    left: 46.5%;
    width: 7%;
    transform-origin: 50% 30%;
  }
}
</style>
