<script setup lang="ts">
import { describeBoard } from '../text/describe/boards.ts'
import { boardTitle } from '../text/describe/game.ts'
import { t } from '../text/dialogs.ts'
import type { Settings } from '#machines/tic-tac-toe/match/settings.ts'
import { isShared } from '#machines/tic-tac-toe/round.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useTicTacToe } from '../useTicTacToe.ts'

defineProps<{ changes: Partial<Settings> }>()
const emit = defineEmits<{ accept: []; close: [] }>()

const { snapshot } = useTicTacToe()
</script>

<template>
  <ModalDialog :title="t('change.question')" @close="emit('close')">
    <p v-if="isShared(snapshot.context.round)">{{ t('change.match') }}</p>
    <p v-else>
      {{ t(changes.board ? 'change.board' : changes.opponent ? 'change.opponent' : 'change.symbol') }}
    </p>
    <p v-if="changes.board" class="rules">
      <strong>{{ boardTitle(changes.board) }}</strong>
      {{ describeBoard(changes.board) }}
    </p>
    <template #footer>
      <button class="button" autofocus @click="emit('close')">{{ t('change.keep') }}</button>
      <button class="button primary" @click="emit('accept')">{{ t('change.accept') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.rules {
  display: grid;
  padding: 0.6rem 0.8rem;
  border-radius: var(--radius);
  background: var(--sunken);
  font-size: 0.9rem;
}
</style>
