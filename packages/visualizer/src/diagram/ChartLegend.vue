<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { t } from '../text/diagram.ts'
import VizButton from '../parts/VizButton.vue'
import { LEGEND } from './legend.ts'
import LegendDrawing from './LegendDrawing.vue'

defineEmits<{ close: [] }>()

// On a phone the button is below the diagram, which may have been scrolled away.
const legend = useTemplateRef('legend')
onMounted(() => legend.value?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <div
    ref="legend"
    class="legend"
    role="group"
    :aria-label="t('tools.legend')"
    tabindex="0"
    @keydown.esc.stop="$emit('close')"
  >
    <VizButton class="close" icon="M6 6l12 12M18 6 6 18" :label="t('legend.close')" @click="$emit('close')" />
    <ul>
      <li v-for="(shapes, name) in LEGEND" :key="name">
        <LegendDrawing :shapes />
        <p>
          <strong>{{ t(`legend.${name}.term`) }}</strong>
          {{ t(`legend.${name}.meaning`) }}
        </p>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.legend {
  position: absolute;
  z-index: 2;
  inset-block-start: 4px;
  inset-inline-start: 6px;
  display: flex;
  flex-direction: row-reverse;
  width: min(100% - 12px, 820px);
  max-height: calc(100% - 10px);
  padding: 8px;
  overflow: auto;
  border: 1px solid var(--viz-line);
  border-radius: var(--viz-radius);
  background: var(--viz-surface);
  box-shadow: 0 6px 24px #0003;
}

.close {
  position: sticky;
  inset-block-start: 0;
}

ul {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
  gap: 8px 12px;
  height: fit-content;
}

li {
  display: flex;
  align-items: center;
  gap: 10px;
  color: var(--viz-ink-soft);
  font-size: 12px;
}

strong {
  display: block;
  color: var(--viz-ink);
  font-size: 13px;
  font-weight: 600;
}
</style>
