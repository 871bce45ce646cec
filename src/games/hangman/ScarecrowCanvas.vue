<script setup lang="ts">
import { shallowRef, useTemplateRef, watch } from 'vue'
import { describeScarecrow } from './text/describe.ts'
import { useCanvas } from '#ui/quick/canvas.ts'
import { paintScarecrow } from './scarecrow.ts'

const { parts } = defineProps<{ parts: number }>()

const DROP_MS = 260

/** How many parts are painted. It is a fraction while a new part drops into place. */
const shown = shallowRef(parts)
watch(
  () => parts,
  (now, before, onCleanup) => {
    shown.value = now
    if (now !== before + 1 || matchMedia('(prefers-reduced-motion)').matches) return
    const start = performance.now()
    let frame = 0
    function drop(): void {
      shown.value = before + Math.min(1, 0.2 + (performance.now() - start) / DROP_MS)
      if (shown.value < now) frame = requestAnimationFrame(drop)
    }
    drop()
    onCleanup(() => cancelAnimationFrame(frame))
  },
)
useCanvas(useTemplateRef('canvas'), (pen) => paintScarecrow(pen, shown.value))
</script>

<template>
  <canvas ref="canvas" role="img" :aria-label="describeScarecrow(parts)" />
</template>
