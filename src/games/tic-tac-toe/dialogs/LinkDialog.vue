<script setup lang="ts">
import { formatLink } from '#machines/tic-tac-toe/link.ts'
import type { TicTacToeActor } from '#machines/tic-tac-toe/machine.ts'
import CopiedLink from '#ui/CopiedLink.vue'
import ModalDialog from '#ui/ModalDialog.vue'

const { actor } = defineProps<{ actor: TicTacToeActor }>()
const emit = defineEmits<{ close: [] }>()

const route = `#/?${formatLink(actor.getSnapshot().context)}`
</script>

<template>
  <ModalDialog title="Link to this game" @close="emit('close')">
    <p>Send it to a friend. They make a move and send their own link back.</p>
    <CopiedLink :route />
    <template #footer><button class="button primary" @click="emit('close')">Done</button></template>
  </ModalDialog>
</template>
