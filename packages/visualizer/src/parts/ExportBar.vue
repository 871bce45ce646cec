<script setup lang="ts">
import { t } from '../text/panel.ts'
import { saveFile } from './download.ts'
import type { LayOut } from '../chart/layoutSource.ts'
import type { ChartState } from '../chart/model.ts'
import { chartToSvg } from '../diagram/svg.ts'
import { toMermaid } from '../export/mermaid.ts'
import VizButton from './VizButton.vue'

const { chart, layOut, toJson } = defineProps<{ chart: ChartState; layOut: LayOut; toJson: () => string }>()

interface Format {
  name: string
  extension: string
  type: string
  write: () => string | Promise<string>
}

const FORMATS: Format[] = [
  {
    name: 'SVG',
    extension: 'svg',
    type: 'image/svg+xml',
    write: () => chartToSvg(chart, layOut),
  },
  { name: 'Mermaid', extension: 'mmd', type: 'text/plain', write: () => toMermaid(chart) },
  { name: 'XState JSON', extension: 'json', type: 'application/json', write: () => toJson() },
]

async function download({ extension, type, write }: Format): Promise<void> {
  saveFile(`${chart.name}.${extension}`, new Blob([await write()], { type }))
}
</script>

<template>
  <div class="export" role="group" :aria-label="t('export.title')">
    <span>{{ t('export.title') }}</span>
    <VizButton
      v-for="format in FORMATS"
      :key="format.name"
      v-bind="{ 'aria-label': t('export.download', { format: format.name }) }"
      @click="download(format)"
    >
      {{ format.name }}
    </VizButton>
  </div>
</template>

<style scoped>
.export {
  display: flex;
  align-items: center;
  gap: 4px;
  margin-top: auto;
  padding: 6px 10px;
  font-size: 12px;
}

span {
  margin-inline-end: auto;
  font-size: 13px;
  font-weight: 600;
}
</style>
