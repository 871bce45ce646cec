<script setup lang="ts">
import { t as common } from '#locales/common.ts'
import { t } from '../text/friend.ts'
import type { RefusalCode } from '#machines/tic-tac-toe/match/live/protocol.ts'
import { describeRoomFault } from '../live/errors.ts'
import { useLiveMatch } from '../live/useLiveMatch.ts'
import { useTicTacToe } from '../useTicTacToe.ts'

defineProps<{ code: RefusalCode }>()

const { send, openDialog } = useTicTacToe()
const { status, send: sendToMatch } = useLiveMatch()
</script>

<template>
  <div class="refusal" :class="status === 'gone' ? 'lasting' : 'passing'" role="alert">
    <p>{{ describeRoomFault(code) }}</p>
    <div v-if="status === 'gone'">
      <button v-if="code === 'noSuchRoom'" class="button primary" @click="openDialog('invite')">
        {{ t('invite.title') }}
      </button>
      <button v-else class="button primary" @click="sendToMatch({ type: 'RETRY' })">
        {{ common('tryAgain') }}
      </button>
      <button class="button" @click="send({ type: 'NEW_GAME' })">{{ t('leave.accept') }}</button>
    </div>
  </div>
</template>

<style scoped>
.refusal {
  z-index: 3;
  border-radius: 1rem;
  background: light-dark(#ffdf8a, #5c3d08);
}

/* Play goes on, so it covers only the line under the board. */
.passing {
  position: absolute;
  grid-area: detail;
  width: fit-content;
  padding: 0.2rem 0.7rem;
  font-size: 0.8rem;
  line-height: 1.1;
}

.lasting {
  position: absolute;
  grid-area: board;
  width: min(var(--board) - 1rem, 22rem);
  min-width: 13rem;
  padding: 1rem;
  box-shadow: 0.2rem 0.5rem 1.5rem #0007;

  > div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem;
    margin-block-start: 0.8rem;
  }
}
</style>
