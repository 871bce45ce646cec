<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Host } from '../host.ts'
import VizButton from '../parts/VizButton.vue'
import { t } from '../text/source.ts'

const {
  file,
  line = 1,
  openInEditor,
} = defineProps<{
  file: string
  line?: number
  openInEditor?: Host['openInEditor']
}>()

const hasFailed = shallowRef(false)

function open(): void {
  hasFailed.value = false
  openInEditor?.(file, line).catch(() => (hasFailed.value = true))
}
</script>

<template>
  <p class="place">
    <code dir="ltr">{{ file }}:{{ line }}</code>
    <VizButton v-if="openInEditor" @click="open">{{ t('openInEditor') }}</VizButton>
    <span v-if="hasFailed" role="alert">{{ t('editorFailed') }}</span>
  </p>
</template>

<style scoped>
.place {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 10px;
}
</style>
