<script setup lang="ts">
import { computed, watch } from 'vue'
import type { RoomsInfo } from '#machines/tic-tac-toe/match/live/protocol.ts'
import { hasFreeSeat } from '#machines/tic-tac-toe/match/live/place.ts'
import { t } from '../text/friend.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { invitationUrl } from '../live/rooms.ts'
import ShareLink from './ShareLink.vue'
import { useLiveMatch } from '../live/useLiveMatch.ts'

defineProps<{ info: RoomsInfo | null }>()
const emit = defineEmits<{ close: [] }>()

const COMMANDS = ['npm start -- --host 0.0.0.0', 'crosshatch serve --host 0.0.0.0']

const { snapshot, room } = useLiveMatch()
const isWaiting = computed(() => hasFreeSeat(snapshot.value.context.match))

// The invitation has done its work once the friend has arrived.
watch(isWaiting, () => emit('close'))
</script>

<template>
  <ModalDialog :title="t('invite.title')" wide @close="emit('close')">
    <ShareLink :url="invitationUrl(room.id, info?.networkUrl)">
      <p v-if="isWaiting" class="code">
        {{ t('invitation.code') }} <strong dir="ltr" translate="no">{{ room.code }}</strong>
      </p>
    </ShareLink>
    <div v-if="info?.isLoopbackOnly" class="loopback">
      <p>{{ t('invitation.loopback') }}</p>
      <code v-for="command in COMMANDS" :key="command" dir="ltr">{{ command }}</code>
    </div>
    <p class="waiting">
      {{ t(isWaiting ? 'invitation.waiting' : 'invitation.seated') }}
    </p>
  </ModalDialog>
</template>

<style scoped>
.code {
  color: var(--ink-soft);
  font-size: 0.85rem;
  text-align: center;

  strong {
    display: block;
    color: var(--ink);
    /* The page's own typeface has a Q that looks like an O. */
    font:
      700 min(2.1rem, 8vh) / 1.2 system-ui,
      sans-serif;
    letter-spacing: 0.15em;
    user-select: all;
  }
}

.loopback {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  padding: 0.6rem 0.8rem 0.7rem;
  border-radius: var(--radius);
  background: var(--sunken);
  font-size: 0.85rem;

  p {
    width: 100%;
  }

  code {
    padding: 0.2em 0.5em;
    border-radius: 0.4em;
    background: var(--surface);
    font:
      0.8rem ui-monospace,
      monospace;
    user-select: all;
  }
}

.waiting {
  font-weight: 500;
  text-align: center;
}
</style>
