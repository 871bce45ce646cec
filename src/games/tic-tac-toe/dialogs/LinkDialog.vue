<script setup lang="ts">
import { shallowRef } from 'vue'
import { formatLink } from '../../../../machines/tic-tac-toe/link.ts'
import type { TicTacToeActor } from '../../../../machines/tic-tac-toe/machine.ts'
import ModalDialog from '../../../ui/ModalDialog.vue'

const { actor } = defineProps<{ actor: TicTacToeActor }>()
const emit = defineEmits<{ close: [] }>()

const link = `${location.origin}${location.pathname}#/?${formatLink(actor.getSnapshot().context)}`

const outcome = shallowRef('Copying…')
// Plain http has no clipboard, and a browser may refuse it.
Promise.resolve()
  .then(() => navigator.clipboard.writeText(link))
  .then(
    () => (outcome.value = 'Copied.'),
    () => (outcome.value = 'Select the link and copy it.'),
  )

const selectAll = (event: Event): void => (event.target as HTMLInputElement).select()
</script>

<template>
  <ModalDialog title="Link to this game" @close="emit('close')">
    <p>Send it to a friend. They make a move and send their own link back.</p>
    <input
      class="text-box"
      type="text"
      readonly
      autofocus
      aria-label="Link"
      :value="link"
      @focus="selectAll"
    />
    <strong aria-live="polite">{{ outcome }}</strong>
    <template #footer><button class="button primary" @click="emit('close')">Done</button></template>
  </ModalDialog>
</template>
