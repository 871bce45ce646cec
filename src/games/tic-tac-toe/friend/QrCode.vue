<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'
import { t } from '../text/friend.ts'

const { text } = defineProps<{ text: string }>()

const code = computed(() => encode(text, { border: 4 }))
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
)
</script>

<template>
  <svg class="qr-code" role="img" :aria-label="t('share.qrCode')" :viewBox="`0 0 ${code.size} ${code.size}`">
    <path :d="path" />
  </svg>
</template>

<style scoped>
/* A camera needs dark on light, whatever the theme. */
.qr-code {
  aspect-ratio: 1;
  border-radius: var(--radius);
  background: #fff;
  box-shadow: 0 0.2rem var(--tile-side);
  fill: #1c1545;
  shape-rendering: crispEdges;
  forced-color-adjust: none;
}
</style>
