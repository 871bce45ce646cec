<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/dialogs.ts'
import type { Score } from '#machines/tic-tac-toe/players.ts'

const { endings } = defineProps<{ endings: Score }>()

const slices = computed(() => {
  const total = endings.X + endings.O + endings.ties
  let start = 0
  return (['X', 'O', 'ties'] as const).map((key) => {
    const share = (100 * endings[key]) / total
    start += share
    return { key, label: t(`statistics.share.${key}`, { share: share / 100 }), share, start: start - share }
  })
})
</script>

<template>
  <div class="endings">
    <svg
      viewBox="-10 -10 20 20"
      role="img"
      :aria-label="t('statistics.endings', { shares: slices.map(({ label }) => label).join(', ') })"
    >
      <circle
        v-for="{ key, share, start } in slices"
        :key
        :class="key"
        r="7.5"
        pathLength="100"
        :stroke-dasharray="`0 ${start} ${share} 100`"
      />
    </svg>
    <ul aria-hidden="true">
      <li v-for="{ key, label } in slices" :key :class="key">{{ label }}</li>
    </ul>
  </div>
</template>

<style scoped>
.endings {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.8rem;
}

svg {
  flex: none;
  width: clamp(3rem, 14vw, 4.2rem);
  rotate: -90deg;
  fill: none;
  stroke-width: 5;
}

circle {
  stroke: var(--mark);
}

.ties {
  --mark: var(--gold);
}

ul {
  padding: 0;
  list-style: none;
  font-size: 0.85rem;
  white-space: nowrap;
}

li::before {
  content: '';
  display: inline-block;
  margin-inline-end: 0.4em;
  padding: 0.33em;
  border-radius: 50%;
  background: var(--mark);
  forced-color-adjust: none;
}
</style>
