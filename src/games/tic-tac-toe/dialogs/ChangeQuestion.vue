<script setup lang="ts">
import { t } from '../text/dialogs.ts'
import type { Settings } from '#machines/tic-tac-toe/players.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useTicTacToe } from '../useTicTacToe.ts'

const { changes } = defineProps<{ changes: Partial<Settings> }>()
const emit = defineEmits<{ accepted: []; close: [] }>()

const { snapshot, send } = useTicTacToe()

function accept(): void {
  send({ type: 'CONFIGURE', settings: changes })
  emit('accepted')
  emit('close')
}
</script>

<template>
  <ModalDialog :title="t('change.question')" @close="emit('close')">
    <p v-if="snapshot.context.round.match">{{ t('change.match') }}</p>
    <p v-else>
      {{ t(changes.board ? 'change.board' : changes.opponent ? 'change.opponent' : 'change.symbol') }}
    </p>
    <template #footer>
      <button class="button" autofocus @click="emit('close')">{{ t('change.keep') }}</button>
      <button class="button primary" @click="accept">{{ t('change.accept') }}</button>
    </template>
  </ModalDialog>
</template>
