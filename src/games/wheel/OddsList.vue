<script setup lang="ts">
import { formatMoney, formatPercent } from '#locales/describe/quick.ts'
import { t } from './text/game.ts'
import { percentChance, PRIZES } from '#machines/wheel/rules/wheel.ts'
import { PAINTS } from './paint.ts'
</script>

<template>
  <ul class="odds" :aria-label="t('odds')">
    <li v-for="(prize, colour) in PRIZES" :key="colour">
      <strong :style="{ background: PAINTS[colour].fill, color: PAINTS[colour].ink }">{{
        formatMoney(prize)
      }}</strong>
      {{ formatPercent(percentChance(colour)) }}
    </li>
  </ul>
</template>

<style scoped>
.odds {
  display: flex;
  gap: 0.25rem;
  margin-top: 0.3rem;
  padding: 0;
  list-style: none;
  font-size: clamp(0.75rem, 2cqh, 1rem);
  text-align: center;

  li {
    display: grid;
    flex: 1;
  }

  strong {
    padding: 0.1em 0.2em;
    border-radius: 0.5em;
  }

  @container stage (aspect-ratio >= 5 / 4) {
    flex-direction: column;

    li {
      grid-template-columns: 1.5fr 1fr;
      align-items: center;
    }
  }
}
</style>
