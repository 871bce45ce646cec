<script setup lang="ts">
import { computed, onBeforeUnmount, watch } from 'vue'
import { errorMessage } from '#machines/core/errors.ts'
import type { Way } from '#machines/tic-tac-toe/match/invite.ts'
import { selectTable } from '#machines/tic-tac-toe/match/select.ts'
import { sharedId } from '#machines/tic-tac-toe/match/shared.ts'
import { TABLE } from '#machines/tic-tac-toe/screens/address.ts'
import ExplainedButton from '#ui/ExplainedButton.vue'
import { LINK } from '#ui/icons.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { boardTitle } from '../text/describe/game.ts'
import { t } from '../text/friend.ts'
import { useMatch, useScreens, useTicTacToe } from '../useTicTacToe.ts'
import CodeForm from './CodeForm.vue'
import InvitationDialog from './InvitationDialog.vue'
import MatchList from './MatchList.vue'
import { useInvite } from './useInvite.ts'
import WayButton from './WayButton.vue'

const emit = defineEmits<{ close: [] }>()

const game = useTicTacToe()
const match = useMatch()
const screens = useScreens()
const { snapshot, send } = useInvite()
const rooms = computed(() => snapshot.value.context.rooms)
const table = computed(() => selectTable(game.snapshot.value))
const wording = computed(() => (snapshot.value.context.choice?.way.kind === 'listed' ? 'matches' : 'invite'))

if (snapshot.value.matches('closed')) send({ type: 'OPEN' })
onBeforeUnmount(() => send({ type: 'CLOSE' }))
watch(
  () => snapshot.value.matches({ open: { step: 'started' } }),
  () => emit('close'),
)

/** The dialog opens over any screen, so that Copy link can share what is in view. A match is played at the table. */
const showTable = (): void => screens.send({ type: 'GO', address: TABLE })

function choose(way: Way): void {
  showTable()
  send({ type: 'CHOOSE', choice: { way, table: table.value } })
}

function stay(): void {
  showTable()
  emit('close')
}

function copyLink(): void {
  emit('close')
  game.openDialog('link')
}

const cancel = (): void => send({ type: 'CANCEL' })
</script>

<template>
  <InvitationDialog
    v-if="snapshot.matches({ open: { step: 'inviting' } }) && match.kind === 'live'"
    :info="rooms"
    @close="emit('close')"
  />
  <ModalDialog v-else class="invite" :title="t('invite.title')" @close="emit('close')">
    <p v-if="snapshot.matches({ open: { step: { choosing: 'again' } } })" role="alert">
      {{ errorMessage(snapshot.context.error) }}
    </p>
    <p v-else>{{ t('invite.board', { board: boardTitle(table.round.board) }) }}</p>
    <div class="ways" :aria-busy="snapshot.matches({ open: { step: 'starting' } })">
      <WayButton v-if="rooms?.hasRooms" way="live" @choose="choose({ kind: 'live' })" />
      <div v-else-if="!rooms" />
      <WayButton way="link" @choose="choose({ kind: 'link' })" />
    </div>
    <div class="more">
      <CodeForm v-if="rooms?.hasRooms" @join="choose({ kind: 'code', code: $event })" />
      <p v-else-if="rooms" class="aside">{{ t('invite.noRooms') }}</p>
    </div>
    <button v-if="table.match?.kind === 'live'" class="button" @click="send({ type: 'SHOW_INVITATION' })">
      {{ t('invite.present') }}
    </button>
    <ExplainedButton
      :icon="LINK"
      :label="t('invite.copyLink')"
      :note="t('invite.copyLinkNote')"
      aria-haspopup="dialog"
      @click="copyLink"
    />
    <MatchList
      :matches="snapshot.context.matches"
      :open-id="table.match && sharedId(table.match)"
      @choose="choose({ kind: 'listed', match: $event })"
      @stay="stay"
    />
  </ModalDialog>
  <ModalDialog
    v-if="snapshot.matches({ open: { step: 'asking' } })"
    :title="t(`${wording}.question`)"
    @close="cancel"
  >
    <p>{{ t(table.match ? 'invite.endsMatch' : 'invite.endsGame') }}</p>
    <template #footer>
      <button class="button" autofocus @click="cancel">{{ t('invite.keep') }}</button>
      <button class="button primary" @click="send({ type: 'CONFIRM' })">{{ t(`${wording}.accept`) }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
/* The list of matches arrives after the dialog has opened. Its top is fixed, so that no button moves under a finger. */
.invite {
  --top: max(0.75rem, 50dvh - 17rem);
  max-height: calc(100dvh - var(--top) - 0.75rem);
  margin-top: var(--top);
}

.ways {
  display: flex;
  gap: 0.7rem;

  > * {
    flex: 1 0 40%;
  }

  &[aria-busy='true'] {
    opacity: 0.6;
  }
}

/* The host's answer fills this, and must not move what is above it. */
.more {
  display: grid;
  align-items: center;
  min-height: calc(var(--control) + 1.45rem);
}

.aside {
  color: var(--ink-soft);
  font-size: 0.9rem;
}

[role='alert'] {
  color: var(--danger);
  font-weight: 500;
}
</style>
