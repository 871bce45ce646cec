<script setup lang="ts">
import { computed } from 'vue'
import { expectedRoom } from '#machines/tic-tac-toe/match/live/place.ts'
import { isKind, selectMatch } from '#machines/tic-tac-toe/match/select.ts'
import { nextMover } from '#machines/tic-tac-toe/round.ts'
import { findRequest } from '../live/useLiveMatch.ts'
import { t } from '../text/coach.ts'
import { describeOutcome } from '../text/describe/table.ts'
import { t as friend } from '../text/friend.ts'
import { useCurrentMatch, useScreens, useTicTacToe } from '../useTicTacToe.ts'

// Another screen hides the table, so this says what a friend has done there, or is waiting for.
const { snapshot } = useTicTacToe()
const screens = useScreens()
const current = useCurrentMatch()

const request = computed(() => {
  const match = current.snapshot.value
  if (isKind(match, 'link'))
    return match.matches({ open: { over: 'challenged' } }) ? 'rematchAsked' : undefined
  return isKind(match, 'live') && match.matches('open')
    ? findRequest(expectedRoom(match.context.match), match.context.match.mark)
    : undefined
})

const note = computed(() => {
  const { round } = snapshot.value.context
  const { kind, players } = selectMatch(current.snapshot.value)
  const asked =
    request.value === 'rematchAsked' || request.value === 'takebackAsked'
      ? friend(`note.${request.value}`)
      : ''
  if (kind !== 'live' || snapshot.value.matches('goodbye')) return asked
  if (!snapshot.value.hasTag('over'))
    return asked || (nextMover(round) === 'person' ? t('review.yourTurn') : '')
  const isInReview =
    screens.snapshot.value.children.review && screens.snapshot.value.context.reviewed?.round.id === round.id
  return isInReview ? asked : `${describeOutcome(round, players)} ${asked}`.trim()
})

/** A rematch would clear the board, so it is offered only beside the game that it follows. */
const offersRematch = computed(
  () => request.value === 'rematchAsked' && screens.snapshot.value.matches('review'),
)

function answer(): void {
  if (offersRematch.value) current.send({ type: 'REMATCH' })
  screens.send({ type: 'GO', address: { screen: 'table' } })
}
</script>

<template>
  <div class="live-note" aria-live="polite">
    <p v-if="note">
      <span>{{ note }}</span>
      <button class="button" @click="answer">
        {{ offersRematch ? friend('action.rematch') : t('review.backToMatch') }}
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
  flex: none;
  padding: 0 0.5em;
  color: var(--ink);
}
</style>
