<script setup lang="ts">
import { boardTitle } from '#machines/tic-tac-toe/catalogue.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import type { ScreenProps } from '../screen.ts'

defineProps<ScreenProps>()
</script>

<template>
  <ModalDialog title="Open this link?" @close="send({ type: 'BACK' })">
    <p v-if="table.link">
      You have a game in progress. The link holds another ({{ boardTitle(table.link.settings.board) }}), which
      would replace it.
    </p>
    <template #footer>
      <button class="button" autofocus @click="send({ type: 'BACK' })">Keep my game</button>
      <button class="button primary" @click="send({ type: 'ACCEPT' })">Open the link</button>
    </template>
  </ModalDialog>
</template>
