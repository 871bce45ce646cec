<script setup lang="ts">
import { computed, nextTick, provide, shallowRef, useTemplateRef } from 'vue'
import { errorMessage } from '../errors.ts'
import type { Host } from '../host.ts'
import VizButton from '../parts/VizButton.vue'
import type { Recording } from '../recorder/track.ts'
import { OPEN_RECORDING } from '../saved/opener.ts'
import { checkSize, readRecording, type SavedRecording } from '../saved/read.ts'
import RecordingProblem from '../saved/RecordingProblem.vue'
import StatechartPanel from '../StatechartPanel.vue'
import { t } from '../text/embed.ts'

/** The panel, which shows either the live actors or a file that was chosen or dropped on it. */
const { live, host, firstFile } = defineProps<{
  live: Recording
  host: Host
  isFull: boolean
  firstFile?: File
}>()
defineEmits<{ close: []; toggleFull: [] }>()

const opened = shallowRef<{ key: number; name: string; recording: SavedRecording }>()
const problem = shallowRef<string>()
const frame = useTemplateRef('frame')
let asked = 0

// What the page promises about its own actors, and its way to its own files, do not hold for a recording.
const shownHost = computed((): Host =>
  opened.value
    ? { layOut: host.layOut, laysOutAnyChart: host.laysOutAnyChart, loadSources: host.loadSources }
    : host,
)

/** The panel is made afresh, so the focus moves to its first button. */
async function show(wanted: typeof opened.value): Promise<void> {
  const hadFocus = frame.value?.matches(':focus-within')
  opened.value = wanted
  problem.value = undefined
  await nextTick()
  if (hadFocus) frame.value?.querySelector('button')?.focus()
}

async function open(file: File): Promise<void> {
  const key = ++asked
  try {
    checkSize(file.size)
    const recording = readRecording(await file.text())
    if (key === asked) await show({ key, name: file.name, recording })
  } catch (error) {
    problem.value = t('notOpened', { name: file.name, cause: errorMessage(error) })
  }
}

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return
  event.preventDefault()
  event.stopPropagation()
  const [file] = event.dataTransfer.files
  if (file && event.type === 'drop') void open(file)
}

provide(OPEN_RECORDING, (file) => void open(file))
if (firstFile) void open(firstFile)
</script>

<template>
  <div ref="frame" class="viz files" @dragover="onDrag" @drop="onDrag">
    <div v-if="opened" class="banner">
      <p role="status">
        {{ t('showing', { name: opened.name, time: new Date(opened.recording.savedAt).toLocaleString() }) }}
      </p>
      <VizButton v-if="!firstFile || live.tracks.size > 0" @click="show(undefined)">{{
        t('back')
      }}</VizButton>
    </div>
    <StatechartPanel
      :key="opened?.key ?? 0"
      class="panel"
      :recording="opened?.recording ?? live"
      :host="shownHost"
      :is-full
      @close="$emit('close')"
      @toggle-full="$emit('toggleFull')"
      ><slot
    /></StatechartPanel>
    <RecordingProblem v-if="problem" :problem @dismiss="problem = undefined" />
  </div>
</template>

<style scoped>
.files {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

.panel {
  grid-row: 2;
}

.banner {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 4px 8px 4px 12px;
  background: var(--viz-active);
}

p {
  flex: 1;
  color: var(--viz-on-active);
  font-weight: 600;
  overflow-wrap: anywhere;
}
</style>
