<script setup lang="ts">
import { useActor } from '@xstate/vue'
import { nextTick, useTemplateRef, watch } from 'vue'
import { fromPromise } from 'xstate'
import type { AppActor } from '../../machines/app/machine.ts'
import { statisticsMachine } from '../../machines/statistics/machine.ts'
import { resetResults } from '../platform/storage/reset.ts'
import type { Store } from '../platform/storage/store.ts'
import ModalDialog from '../ui/ModalDialog.vue'
import LazyView from './LazyView.vue'
import type { GameSession } from './session.ts'

const { session, store } = defineProps<{ session: GameSession; store: Store; app: AppActor }>()

const { snapshot, send } = useActor(
  statisticsMachine.provide({
    actors: {
      reset: fromPromise(async () => {
        await resetResults(store, session.entry.id, await session.game.ledger())
        return 'Statistics have been reset.'
      }),
    },
  }),
)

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
        <button ref="safeButton" class="button" @click="send({ type: 'RESET' })">Reset</button>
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

.danger {
  color: var(--danger);
}
</style>
