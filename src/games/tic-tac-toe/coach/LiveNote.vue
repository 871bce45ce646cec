<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/coach.ts'
import { t as friend } from '../text/friend.ts'
import { nextMover } from '#machines/tic-tac-toe/round.ts'
import { useLiveMatch } from '../friend/useLiveMatch.ts'
import { useCoach, useTicTacToe } from '../useTicTacToe.ts'

// A review hides the table, so this says when a friend in a live match is waiting there.
const { snapshot } = useTicTacToe()
const { tellCoach } = useCoach()
const { request, tell } = useLiveMatch()

const note = computed(() => {
  if (request.value === 'rematchAsked' || request.value === 'takebackAsked')
    return friend(`note.${request.value}`)
  const isOwnTurn = snapshot.value.matches('playing') && nextMover(snapshot.value.context) === 'person'
  return isOwnTurn ? t('review.yourTurn') : undefined
})

function answer(): void {
  if (request.value === 'rematchAsked') tell({ type: 'REMATCH' })
  tellCoach({ type: 'CLOSE' })
}
</script>

<template>
  <div class="live-note" aria-live="polite">
    <p v-if="note">
      <span>{{ note }}</span>
      <button class="button" @click="answer">
        {{ request === 'rematchAsked' ? friend('action.rematch') : t('review.backToMatch') }}
      </button>
    </p>
  </div>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.4rem;
  margin-block: 0.3rem;
  padding-block: 0.3rem 0.5rem;
  padding-inline: 0.6rem 0.4rem;
  border-radius: var(--radius);
  color: #2c2350;
  background: var(--gold);
  font-weight: 600;
  line-height: 1.1;
}

.button {
  padding: 0 0.5em;
  color: var(--ink);
}
</style>
