<script setup lang="ts">
import { t } from '../text/panel.ts'
import { CLOSE, GROW, HELP, SHRINK } from './icons.ts'
import VizButton from './VizButton.vue'

defineProps<{ isFull: boolean; isAlone?: boolean }>()
defineEmits<{ explain: []; toggleFull: []; close: [] }>()
</script>

<template>
  <div class="header">
    <h2>{{ t('title') }}</h2>
    <div class="find" data-scrolls><slot /></div>
    <slot name="files" />
    <VizButton :icon="HELP" :label="t('walkthrough.title')" @click="$emit('explain')" />
    <VizButton
      v-if="!isAlone"
      :icon="isFull ? SHRINK : GROW"
      :label="isFull ? t('leaveFull') : t('fill')"
      @click="$emit('toggleFull')"
    />
    <VizButton v-if="!isAlone" :icon="CLOSE" :label="t('close')" @click="$emit('close')" />
  </div>
</template>

<style scoped>
.header {
  display: flex;
  align-items: center;
  gap: 4px;
  min-width: 0;
  padding-inline: 8px;
  border-bottom: 1px solid var(--viz-line);
}

h2 {
  margin-inline: 4px 12px;
  font-size: 16px;
  font-weight: 650;

  @container viz (width < 460px) {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
}

.find {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  min-width: 0;
  padding: 4px 3px;
  overflow: auto;
}

[data-rows='many'] .find {
  max-height: 135px;
  align-items: safe center;
}
</style>
