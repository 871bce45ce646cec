<script setup lang="ts">
import { FULL } from '#machines/choices/rules/game.ts'

defineProps<{ label: string; value: number; change?: number }>()
</script>

<template>
  <div class="status-meter">
    <p>
      {{ label }} <strong>{{ value }}</strong>
      <span v-if="change" dir="ltr" aria-hidden="true">{{ change > 0 ? `+${change}` : `−${-change}` }}</span>
    </p>
    <div role="meter" :aria-label="label" :aria-valuenow="value" aria-valuemin="0" :aria-valuemax="FULL">
      <i :style="{ width: `${value}%` }" />
    </div>
  </div>
</template>

<style scoped>
.status-meter {
  p {
    white-space: nowrap;
  }

  span {
    margin: 0 0.4em;
    color: var(--amber);
    font-size: max(0.8em, var(--small-text));
    animation: appear 0.2s;
  }

  div {
    height: 0.8em;
    margin-top: 0.2em;
    background: #16271d;
    mask: linear-gradient(90deg, #000 72%, transparent 0) 0 / 5% 100%;
    forced-color-adjust: none;
  }

  i {
    display: block;
    height: 100%;
    background: currentColor;
    transition: width 0.5s steps(3);
  }
}
</style>
