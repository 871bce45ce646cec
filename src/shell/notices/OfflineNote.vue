<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { t } from '#locales/shell-menu.ts'
import AppIcon from '#ui/AppIcon.vue'
import { useFreeSpot } from './useFreeSpot.ts'

const TICK = 'm5 13 5 5 9-11'

const spot = useFreeSpot(useTemplateRef('note'))
</script>

<template>
  <p ref="note" class="offline-note" aria-live="polite" :style="spot">
    <AppIcon :path="TICK" />{{ t('offlineReady') }}
  </p>
</template>

<style scoped>
.offline-note {
  position: absolute;
  z-index: 2;
  /* The spot is measured from this corner, whichever way the text runs. */
  top: 0;
  left: 0;
  display: flex;
  align-items: center;
  gap: 0.4em;
  padding-block: 0.35em;
  padding-inline: 0.7em 0.9em;
  border: 1px solid transparent;
  border-radius: 1em;
  color: light-dark(#14532d, #d3f8df);
  background: light-dark(#d3f3d9, #1b5138);
  box-shadow: 0 0.1rem 0.4rem var(--shadow);
  font-size: 0.85rem;
  font-weight: 500;
  white-space: nowrap;
  pointer-events: none;
  animation: appear 0.4s;
}
</style>
