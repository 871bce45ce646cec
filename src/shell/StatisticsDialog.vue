<script setup lang="ts">
import { useActor } from '@xstate/vue'
import { nextTick, onUnmounted, useTemplateRef, watch } from 'vue'
import { fromPromise } from 'xstate'
import type { AppActor } from '#machines/app/machine.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { statisticsMachine, type StatisticsEvent, type Task } from '#machines/statistics/machine.ts'
import type { Store } from '#storage/store.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import LazyView from '#ui/LazyView.vue'
import { takeFile } from '#ui/upload.ts'
import type { GameSession } from './session.ts'
import { runTask } from './statistics.ts'

const { app, session, store } = defineProps<{ session: GameSession; store: Store; app: AppActor }>()

let restored = false
onUnmounted(() => restored && app.send({ type: 'REOPEN' }))

const task = fromPromise<string, Task>(({ input, signal }) => {
  const onProgress = (share: number): void => void (signal.aborted || send({ type: 'PROGRESS', share }))
  const running = runTask(input, { app, store, session, onProgress, onRestored: () => (restored = true) })
  // A task outlives a closed dialog, and its failure must still be heard.
  running.catch(
    (error: unknown) =>
      signal.aborted && app.send({ type: 'PROBLEM', problem: { text: errorMessage(error) } }),
  )
  return running
})
const { snapshot, send: sendToChart } = useActor(statisticsMachine.provide({ actors: { task } }))
const send = (event: StatisticsEvent): void => sendToChart(event)

const picker = useTemplateRef('picker')
function importChosen(event: Event): void {
  const file = takeFile(event)
  if (file) send({ type: 'IMPORT', file })
}

// The buttons are swapped for the question and back, and focus must not fall out of the dialog.
const safeButton = useTemplateRef<HTMLElement>('safeButton')
watch(
  () => snapshot.value.matches('confirming'),
  () => void nextTick(() => safeButton.value?.focus()),
)
</script>

<template>
  <ModalDialog title="Statistics" wide>
    <LazyView v-if="session.summary.value" :load="session.game.statistics" :summary="session.summary.value" />
    <template #footer>
      <template v-if="snapshot.matches('confirming')">
        <p id="reset-question" class="note">
          Erase every {{ session.entry.title }} result? This cannot be undone.
        </p>
        <button class="button danger" @click="send({ type: 'CONFIRM' })">Yes, reset</button>
        <button
          ref="safeButton"
          class="button"
          aria-describedby="reset-question"
          @click="send({ type: 'CANCEL' })"
        >
          Cancel
        </button>
      </template>
      <template v-else>
        <p v-if="snapshot.matches({ idle: 'failed' })" class="note danger" role="alert">
          {{ snapshot.context.message }}
        </p>
        <p class="note" aria-live="polite">
          {{ snapshot.matches({ idle: 'done' }) ? snapshot.context.message : '' }}
        </p>
        <progress v-if="snapshot.matches('working')" :value="snapshot.context.share" aria-label="Progress" />
        <input ref="picker" type="file" hidden @change="importChosen" />
        <button class="button" :aria-disabled="snapshot.matches('working')" @click="send({ type: 'EXPORT' })">
          Export backup
        </button>
        <button
          class="button"
          :aria-disabled="snapshot.matches('working')"
          @click="snapshot.matches('idle') && picker?.click()"
        >
          Import backup
        </button>
        <button
          ref="safeButton"
          class="button"
          :aria-disabled="snapshot.matches('working')"
          @click="send({ type: 'RESET' })"
        >
          Reset
        </button>
      </template>
    </template>
  </ModalDialog>
</template>

<style scoped>
.note {
  flex: 1 100%;
  overflow-wrap: anywhere;

  &:empty {
    position: absolute;
  }
}

progress {
  flex: 1 100%;
  accent-color: var(--accent);
}

.button {
  padding: 0 clamp(0.2em, 3vw - 0.5em, 0.8em);
  font-size: clamp(0.78rem, 3.7vw, 1rem);
}

.danger {
  color: var(--danger);
}
</style>
