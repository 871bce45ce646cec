<script setup lang="ts">
import { nextTick, shallowRef, useTemplateRef } from 'vue'
import type { Host } from '../host.ts'
import type { Recorder } from '../recorder/recorder.ts'
import { t } from '../text/embed.ts'
import DockHandle from './DockHandle.vue'
import { useDockSize } from './useDockSize.ts'
import { useRoomInPage } from './useRoomInPage.ts'
import VizButton from '../parts/VizButton.vue'
import PanelWithFiles from './PanelWithFiles.vue'

const { isOpen, isDocked } = defineProps<{
  recorder: Recorder
  host: Host
  firstFile?: File
  isOpen: boolean
  isDocked: boolean
}>()
const emit = defineEmits<{ toggle: [] }>()

const CHART_ICON = 'M3 4h8v6H3zM13 14h8v6h-8zM7 10v7h6'

const isFull = shallowRef(false)
const frame = useTemplateRef('frame')
const { isUpright, lengths, share, resize } = useDockSize()
useRoomInPage(
  () => isDocked && isOpen,
  () => lengths.value,
)

/** The button that was pressed goes away, so the focus moves to the first control that takes its place. */
async function toggle(): Promise<void> {
  isFull.value = false
  emit('toggle')
  await nextTick()
  frame.value?.querySelector('button')?.focus()
}
</script>

<template>
  <div
    ref="frame"
    class="frame"
    :class="{ docked: isDocked, open: isOpen, full: isOpen && isFull }"
    :style="{ '--dock-width': lengths.width, '--dock-height': lengths.height }"
  >
    <PanelWithFiles
      v-if="isOpen"
      :live="recorder"
      :first-file
      :host
      :is-full
      @close="toggle"
      @toggle-full="isFull = !isFull"
    >
      <DockHandle v-if="isDocked && !isFull" :share :is-upright @resize="resize" />
    </PanelWithFiles>
    <div v-else class="viz">
      <VizButton :icon="CHART_ICON" is-primary @click="toggle">{{ t('open') }}</VizButton>
    </div>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  color-scheme: light dark;
}

.open {
  height: 100%;
  min-height: 320px;
}

.docked,
.full {
  position: fixed;
  inset: auto 12px 12px auto;
  z-index: 2147483647;
  min-height: 0;

  @media print {
    display: none;
  }
}

/* useRoomInPage.ts keeps the same space free. */
.docked.open:not(.full) {
  inset: 0 0 0 auto;
  width: var(--dock-width);
  box-shadow:
    0 0 0 1px #8478b866,
    0 0 24px #17152d33;

  @media (width < 720px) and (orientation: portrait) {
    inset: auto 0 0;
    width: auto;
    height: var(--dock-height);
  }
}

.full {
  inset: 0;
}
</style>
