<script setup lang="ts">
import type { Placard } from './placard.ts'

/** The region stays in the page while it has no message, so that screen readers announce the next one. */
defineProps<{ placard: Placard | undefined }>()
</script>

<template>
  <div class="placard" role="status">
    <template v-if="placard">
      <span v-if="placard.caption" :aria-hidden="placard.spoken ? true : undefined">{{
        `${placard.caption} `
      }}</span>
      <strong :aria-hidden="placard.spoken ? true : undefined">{{ placard.headline }}</strong>
      <span v-if="placard.spoken" class="unseen">{{ ` ${placard.spoken}` }}</span>
      <span v-for="line in placard.lines" :key="line">{{ ` ${line}` }}</span>
    </template>
  </div>
</template>

<style scoped>
.placard {
  position: absolute;
  z-index: 2;
  display: grid;
  gap: 0.3em;
  max-width: 92%;
  padding: 0.8em 1.3em;
  border-radius: 1.2em;
  background: var(--surface);
  box-shadow:
    0 0.3em var(--surface-side),
    0.3em 0.9em 1.4em #0006;
  font-size: clamp(0.85rem, 4cqmin, 1.25rem);
  text-align: center;
  pointer-events: none;
  animation: placard 0.3s cubic-bezier(0.3, 1.6, 0.6, 1);

  > strong {
    font-size: 1.7em;
    line-height: 1.15;
  }

  &:empty {
    padding: 0;
    box-shadow: none;
    animation: none;
  }
}
</style>
