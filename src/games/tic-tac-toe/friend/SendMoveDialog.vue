<script setup lang="ts">
import { computed } from 'vue'
import { t as common } from '#locales/common.ts'
import { t } from '../text/friend-link.ts'
import { hasLinkToSend, isLinkGame, isUnsent, type LinkGame } from '#machines/tic-tac-toe/linkMatch.ts'
import { formatMoveLink, toMoveLink } from '#machines/tic-tac-toe/moveLink.ts'
import { isOver } from '#machines/tic-tac-toe/round.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useTicTacToe } from '../useTicTacToe.ts'
import ShareLink from './ShareLink.vue'

const emit = defineEmits<{ close: [] }>()

const { snapshot } = useTicTacToe()

// The match may move on in another tab while this is open, and a move that can still be taken back has no link.
const game = computed(() => {
  const { context } = snapshot.value
  return isLinkGame(context) && hasLinkToSend(context) && !isUnsent(context) ? context : undefined
})

function explain(game: LinkGame): string {
  const { moves, match } = game.round
  if (isOver(game)) return t('dialog.ending')
  if (moves.length === 0) return t('dialog.rematch')
  return t(match.game === 1 && moves.length === 1 ? 'dialog.first' : 'dialog.move')
}
</script>

<template>
  <ModalDialog :title="t('dialog.title')" :wide="Boolean(game)" @close="emit('close')">
    <template v-if="game">
      <p>{{ explain(game) }}</p>
      <ShareLink :route="`#/?${formatMoveLink(toMoveLink(game))}`">
        <button class="button done" @click="emit('close')">{{ common('done') }}</button>
      </ShareLink>
    </template>
    <p v-else>{{ t('dialog.answered') }}</p>
  </ModalDialog>
</template>

<style scoped>
/* A footer would leave a short window too little room for the QR code. */
.done {
  justify-self: end;
}
</style>
