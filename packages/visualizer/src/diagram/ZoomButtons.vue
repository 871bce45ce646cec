<script setup lang="ts">
import { t } from '../text/diagram.ts'
import VizButton from '../parts/VizButton.vue'
import { ZOOM_STEP } from './gestures.ts'
import type { CameraControl } from './useCamera.ts'

defineProps<{ control: CameraControl }>()
</script>

<template>
  <div class="zoom">
    <VizButton
      icon="M5 12h14"
      :label="t('tools.zoomOut')"
      data-repeats
      @click="control.zoom(1 / ZOOM_STEP)"
    />
    <VizButton
      icon="M5 12h14M12 5v14"
      :label="t('tools.zoomIn')"
      data-repeats
      @click="control.zoom(ZOOM_STEP)"
    />
    <VizButton icon="M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5" :label="t('tools.fit')" @click="control.fit()" />
  </div>
</template>

<style scoped>
.zoom {
  display: flex;
  gap: 4px;
}
</style>
