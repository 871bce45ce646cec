<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import type { ChartPart, ChartState, FindSource } from '../chart/model.ts'
import type { Host } from '../host.ts'
import { t } from '../text/panel.ts'
import { CLOSE } from './icons.ts'
import SourceView from '../source/SourceView.vue'
import VizButton from './VizButton.vue'

defineProps<{ chart: ChartState; findSource?: FindSource; openInEditor?: Host['openInEditor'] }>()
const part = defineModel<ChartPart>()

// In a small panel the card is below the diagram, where a click would seem to have done nothing.
const card = useTemplateRef('card')
watch([card, part], () => card.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })
</script>

<template>
  <div ref="card" class="card" role="group" :aria-label="t('source.title')">
    <div class="top">
      <h3>{{ t('source.title') }}</h3>
      <VizButton :icon="CLOSE" :label="t('source.close')" @click="part = undefined" />
    </div>
    <div class="body">
      <SourceView v-if="part" :chart :part :find-source :open-in-editor @select="part = $event" />
    </div>
  </div>
</template>

<style scoped>
.card {
  display: flex;
  flex: 6 1 0;
  flex-direction: column;
  min-height: 0;
  border-bottom: 1px solid var(--viz-line);
}

.top {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding-block: 4px 0;
  padding-inline: 10px 8px;
}

h3 {
  font-weight: 600;
}

.body {
  min-height: 0;
  max-height: var(--tallest-section, none);
  padding: 2px 10px 8px;
  overflow: auto;
}
</style>
