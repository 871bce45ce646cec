<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { loadedGame } from '#games/registry.ts'
import { gameTitle } from '#games/titles.ts'
import { t as common } from '#locales/common.ts'
import { describeReport } from '#locales/describe/statistics.ts'
import { t } from '#locales/shell-dialogs.ts'
import type { StatisticsActor } from '#machines/app/statistics.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { takeFile } from '#ui/upload.ts'
import StatisticsFailure from './StatisticsFailure.vue'
import { useApp } from './useApp.ts'

const { actor } = defineProps<{ actor: StatisticsActor }>()
defineEmits<{ close: [] }>()

const app = useApp()
const summary = computed(() => app.snapshot.value.context.summary)
const snapshot = useSelector(actor, (current) => current)
const context = computed(() => snapshot.value.context)
const isWorking = computed(() => snapshot.value.hasTag('working'))
const isConfirming = computed(() => snapshot.value.matches('confirming'))

const picker = useTemplateRef('picker')
function importChosen(event: Event): void {
  const file = takeFile(event)
  if (file) actor.send({ type: 'IMPORT', file })
}

// The buttons are swapped for the question and back, and the focus must not fall out of the dialog.
const safeButton = useTemplateRef<HTMLElement>('safeButton')
watch(isConfirming, () => safeButton.value?.focus(), { flush: 'post' })
</script>

<template>
  <ModalDialog :title="t('statistics.title')" wide @close="$emit('close')">
    <component :is="loadedGame(context.game).statisticsView" v-if="summary" :summary />
    <template #footer>
      <template v-if="isConfirming">
        <p id="reset-question" class="note">
          {{ t('statistics.resetQuestion', { game: gameTitle(context.game) }) }}
          {{ loadedGame(context.game).resetWarning?.() }}
        </p>
        <button class="button danger" @click="actor.send({ type: 'CONFIRM' })">
          {{ t('statistics.confirmReset') }}
        </button>
        <button
          ref="safeButton"
          class="button"
          aria-describedby="reset-question"
          @click="actor.send({ type: 'CANCEL' })"
        >
          {{ common('cancel') }}
        </button>
      </template>
      <template v-else>
        <StatisticsFailure
          v-if="context.failure"
          :failure="context.failure"
          class="note danger"
          role="alert"
        />
        <p class="note" aria-live="polite">{{ context.report && describeReport(context.report) }}</p>
        <progress v-if="isWorking" :value="context.share" :aria-label="t('statistics.progress')" />
        <input ref="picker" type="file" hidden @change="importChosen" />
        <button class="button" :aria-disabled="isWorking" @click="actor.send({ type: 'EXPORT' })">
          {{ t('statistics.export') }}
        </button>
        <button class="button" :aria-disabled="isWorking" @click="isWorking || picker?.click()">
          {{ t('statistics.import') }}
        </button>
        <button
          ref="safeButton"
          class="button"
          :aria-disabled="isWorking"
          @click="actor.send({ type: 'RESET' })"
        >
          {{ t('statistics.reset') }}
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
  font-size: clamp(0.8rem, 3.7vw, 1rem);
}

.danger {
  color: var(--danger);
}
</style>
