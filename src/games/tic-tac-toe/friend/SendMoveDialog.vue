<script setup lang="ts">
import { computed } from 'vue'
import { t as common } from '#locales/common.ts'
import { t } from '../text/friend-link.ts'
import { hasEnded, type LinkMatch } from '#machines/tic-tac-toe/match/link/game.ts'
import { formatMoveLink, toMoveLink } from '#machines/tic-tac-toe/match/link/format.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import ShareLink from './ShareLink.vue'
import { useLinkMatch } from './useLinkMatch.ts'

const emit = defineEmits<{ close: [] }>()

const { snapshot } = useLinkMatch()

// The match may move on in another tab while this is open, and a move that can still be taken back has no link.
const match = computed(() => (snapshot.value.hasTag('sent') ? snapshot.value.context.match : undefined))

function explain(match: LinkMatch): string {
  const { moves, game } = match
  if (hasEnded(match)) return t('dialog.ending')
  if (moves.length === 0) return t('dialog.rematch')
  return t(game === 1 && moves.length === 1 ? 'dialog.first' : 'dialog.move')
}
</script>

<template>
  <ModalDialog :title="t('dialog.title')" :wide="Boolean(match)" @close="emit('close')">
    <template v-if="match">
      <p>{{ explain(match) }}</p>
      <ShareLink :route="`#/?${formatMoveLink(toMoveLink(match))}`">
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
