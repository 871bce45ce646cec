<script setup lang="ts">
import { computed } from 'vue'
import { boardTitle } from '../text/describe/game.ts'
import { t } from '../text/dialogs.ts'
import { parsePosition } from '#machines/tic-tac-toe/position.ts'
import { parseMoveLink } from '#machines/tic-tac-toe/match/link/format.ts'
import ModalDialog from '#ui/ModalDialog.vue'

const { link } = defineProps<{ link: string }>()
const emit = defineEmits<{ accept: []; close: [] }>()

const board = computed(() => {
  const move = new URLSearchParams(link).get('match')
  return boardTitle((move ? parseMoveLink(move) : parsePosition(link)).board)
})
</script>

<template>
  <ModalDialog :title="t('link.question')" @close="emit('close')">
    <p>{{ t('link.warning', { board }) }}</p>
    <template #footer>
      <button class="button" autofocus @click="emit('close')">{{ t('link.keep') }}</button>
      <button class="button primary" @click="emit('accept')">{{ t('link.open') }}</button>
    </template>
  </ModalDialog>
</template>
