<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { Finding } from '../check/finding.ts'
import { useMarks } from '../diagram/marks.ts'
import { CLOSE } from '../parts/icons.ts'
import VizButton from '../parts/VizButton.vue'
import { t } from '../text/spotlight.ts'
import { useSpotlight } from './spotlight.ts'

const emit = defineEmits<{ close: [] }>()
const spotlight = useSpotlight()
const { select } = useMarks()

const list = useTemplateRef('list')
onMounted(() => list.value?.querySelector('button')?.focus())

function show({ state, part }: Finding): void {
  spotlight.show({ state, part })
  select(part)
}
</script>

<template>
  <div class="findings" role="group" :aria-label="t('findings.title')" @keydown.esc.stop="emit('close')">
    <ul ref="list">
      <li v-for="(finding, index) in spotlight.findings" :key="index">
        <button type="button" lang="en" dir="ltr" @click="show(finding)">
          <code>{{ finding.rule }}</code> {{ finding.message }}
        </button>
      </li>
    </ul>
    <VizButton :icon="CLOSE" :label="t('findings.close')" @click="emit('close')" />
  </div>
</template>

<style scoped>
.findings {
  display: flex;
  flex: none;
  gap: 4px;
  padding: 3px 6px;
  border-block-end: 1px solid var(--viz-line);
  background: var(--viz-no-wash);
}

ul {
  flex: 1;
  max-height: min(150px, 25cqh);
  overflow: auto;
}

li button {
  width: 100%;
  min-height: var(--viz-control);
  padding: 3px 6px;
  border-radius: var(--viz-radius);
  outline-offset: -2px;
  overflow-wrap: anywhere;

  &:hover {
    background: var(--viz-raised);
  }
}

code {
  color: var(--viz-no);
}
</style>
