<script setup lang="ts">
import { t } from '../text/friend.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useCurrentMatch } from '../useTicTacToe.ts'

const emit = defineEmits<{ close: [] }>()

const { send } = useCurrentMatch()

function resign(): void {
  send({ type: 'RESIGN' })
  emit('close')
}
</script>

<template>
  <ModalDialog :title="t('resign.question')" @close="emit('close')">
    <p>{{ t('resign.warning') }}</p>
    <template #footer>
      <button class="button" autofocus @click="emit('close')">{{ t('resign.keep') }}</button>
      <button class="button primary" @click="resign">{{ t('action.resign') }}</button>
    </template>
  </ModalDialog>
</template>
