<script setup lang="ts">
import { inject, shallowRef, useTemplateRef } from 'vue'
import { errorMessage } from '../errors.ts'
import type { Host } from '../host.ts'
import VizButton from '../parts/VizButton.vue'
import type { Recording } from '../recorder/track.ts'
import { t } from '../text/saved.ts'
import { OPEN_RECORDING } from './opener.ts'
import RecordingProblem from './RecordingProblem.vue'

const { recording, host } = defineProps<{ recording: Recording; host: Host }>()

const SAVE = 'M12 4v11m-5-5 5 5 5-5M5 20h14'
const OPEN = 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z'

const openRecording = inject(OPEN_RECORDING, undefined)
const picker = useTemplateRef('picker')
const problem = shallowRef<string>()

async function save(): Promise<void> {
  problem.value = undefined
  try {
    await (await import('./save.ts')).downloadRecording(recording, host)
  } catch (error) {
    problem.value = t('notSaved', { cause: errorMessage(error) })
  }
}

function openPicked(): void {
  const file = picker.value?.files?.[0]
  if (file) openRecording?.(file)
  // Without this, choosing the same file again would be no change.
  if (picker.value) picker.value.value = ''
}
</script>

<template>
  <VizButton :icon="SAVE" :label="t('save')" @click="save" />
  <template v-if="openRecording">
    <VizButton :icon="OPEN" :label="t('open')" @click="picker?.click()" />
    <input ref="picker" type="file" accept=".json,application/json" hidden @change="openPicked" />
  </template>
  <RecordingProblem v-if="problem" :problem @dismiss="problem = undefined" />
</template>
