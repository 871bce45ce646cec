<script setup lang="ts">
import { computed } from 'vue'
import { boardTitle } from '../text/describe/game.ts'
import { t } from '../text/friend.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useTicTacToe } from '../useTicTacToe.ts'
import CodeForm from './CodeForm.vue'
import InvitationDialog from './InvitationDialog.vue'
import { useInvite } from './useInvite.ts'
import { useRoomsInfo } from './useRoomsInfo.ts'
import WayButton from './WayButton.vue'

const emit = defineEmits<{ close: [] }>()

const { snapshot } = useTicTacToe()
const game = computed(() => snapshot.value.context)
const info = useRoomsInfo()
const { step, choose, start } = useInvite(() => emit('close'))

function keepChoosing(): void {
  step.value = { name: 'choosing' }
}
</script>

<template>
  <InvitationDialog v-if="step.name === 'inviting'" @close="emit('close')" />
  <ModalDialog v-else :title="t('invite.title')" @close="emit('close')">
    <p v-if="step.name === 'choosing' && step.problem" role="alert">{{ step.problem }}</p>
    <p v-else>{{ t('invite.board', { board: boardTitle(game.settings.board) }) }}</p>
    <div class="ways" :aria-busy="step.name === 'starting'">
      <WayButton v-if="info?.hasRooms" way="live" @choose="choose({ kind: 'live' })" />
      <div v-else-if="!info" />
      <WayButton way="link" @choose="choose({ kind: 'link' })" />
    </div>
    <div class="more">
      <CodeForm v-if="info?.hasRooms" @join="choose({ kind: 'code', code: $event })" />
      <p v-else-if="info" class="aside">{{ t('invite.noRooms') }}</p>
    </div>
    <button v-if="game.round.match?.kind === 'live'" class="button" @click="step = { name: 'inviting' }">
      {{ t('invite.present') }}
    </button>
  </ModalDialog>
  <ModalDialog v-if="step.name === 'asking'" :title="t('invite.question')" @close="keepChoosing">
    <p>{{ t(game.round.match ? 'invite.endsMatch' : 'invite.endsGame') }}</p>
    <template #footer>
      <button class="button" autofocus @click="keepChoosing">{{ t('invite.keep') }}</button>
      <button class="button primary" @click="start(step.way)">{{ t('invite.accept') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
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
