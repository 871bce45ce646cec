<script setup lang="ts">
import { t } from '../text/panel.ts'
import { CLOSE, GROW, HELP, SHRINK } from './icons.ts'
import VizButton from './VizButton.vue'

defineProps<{ isFull: boolean }>()
defineEmits<{ explain: []; toggleFull: []; close: [] }>()
</script>

<template>
  <div class="header">
    <h2>{{ t('title') }}</h2>
    <div class="actors" role="group" :aria-label="t('actors')"><slot /></div>
    <slot name="files" />
    <VizButton :icon="HELP" :label="t('walkthrough.title')" @click="$emit('explain')" />
    <VizButton
      :icon="isFull ? SHRINK : GROW"
      :label="isFull ? t('leaveFull') : t('fill')"
      @click="$emit('toggleFull')"
    />
    <VizButton :icon="CLOSE" :label="t('close')" @click="$emit('close')" />
  </div>
</template>

<style scoped>
.header {
  display: flex;
  align-items: center;
  gap: 4px;
  padding-inline: 8px;
  border-bottom: 1px solid var(--viz-line);
}

h2 {
  margin-inline: 4px 12px;
  font-size: 16px;
  font-weight: 650;

  @container viz (width < 680px) {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
}

.actors {
  display: flex;
  flex: 1;
  min-width: 0;
  padding: 4px 3px;
  overflow-x: auto;
}
</style>
