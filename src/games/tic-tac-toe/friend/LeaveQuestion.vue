<script setup lang="ts">
import { t } from '../text/friend.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useTicTacToe } from '../useTicTacToe.ts'
import { useLiveMatch } from '../live/useLiveMatch.ts'

const emit = defineEmits<{ close: [] }>()

const { send } = useTicTacToe()
const { room } = useLiveMatch()

function leave(): void {
  send({ type: 'NEW_GAME' })
  emit('close')
}
</script>

<template>
  <ModalDialog :title="t('leave.question')" @close="emit('close')">
    <p>{{ t('leave.live') }} {{ room.code && t('leave.code', { code: room.code }) }}</p>
    <template #footer>
      <button class="button" autofocus @click="emit('close')">{{ t('leave.stay') }}</button>
      <button class="button primary" @click="leave">{{ t('leave.accept') }}</button>
    </template>
  </ModalDialog>
</template>
