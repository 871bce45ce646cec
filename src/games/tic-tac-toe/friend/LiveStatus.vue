<script setup lang="ts">
import { computed } from 'vue'
import { useLiveMatch } from '../live/useLiveMatch.ts'
import { markName } from '../text/describe/game.ts'
import { describeOutcome } from '../text/describe/table.ts'
import { t } from '../text/friend.ts'
import TurnStatus from '../TurnStatus.vue'
import { useMatch } from '../useTicTacToe.ts'
import RefusalAlert from './RefusalAlert.vue'

defineOptions({ inheritAttrs: false })
defineProps<{ isCelebrating: boolean }>()

const { snapshot, status, room, ownMark, request } = useLiveMatch()
const match = useMatch()

/** What a watcher is told: who asks for a rematch, or else how the game before this one ended. */
const news = computed(() => {
  const { lastGame } = snapshot.value.context
  const { request } = room.value
  if (request?.kind === 'rematch')
    return t('note.rematchAskedBy', { mark: markName(request.by, room.value.board) })
  return lastGame
    ? t('note.lastGame', { outcome: describeOutcome(lastGame, match.value.players) })
    : undefined
})

/** A request stands while the friend is away or the line is down, so neither hides it. */
const note = computed(() => {
  const asked = ownMark.value ? request.value && t(`note.${request.value}`) : news.value
  // The friend's seat says that they are away, too.
  if (status.value === 'present' || (status.value === 'away' && asked)) return asked
  const isMove = snapshot.value.context.match.unconfirmed[0]?.type === 'move'
  const state = status.value === 'late' && !isMove ? 'lateRequest' : status.value
  return `${asked ?? ''} ${t(`note.${state}`)}`.trim()
})

const aside = computed(() => {
  const count = snapshot.value.hasTag('connected') && snapshot.value.context.watchers
  return ownMark.value && count ? t('note.watchers', { count }) : undefined
})

/** The alert would cover the note, which says the same and adds that the move is being sent again. */
const refusal = computed(() => {
  const { refusal } = snapshot.value.context
  return status.value === 'late' && refusal === 'unavailable' ? null : refusal
})
</script>

<template>
  <TurnStatus
    :is-celebrating
    :note
    :aside
    :class="{ urgent: request?.endsWith('Asked') || status === 'late' }"
  />
  <RefusalAlert v-if="refusal" :code="refusal" />
</template>

<style>
@layer game {
  .match .status.urgent p {
    color: var(--ink);
    font-weight: 600;
  }

  /* The count of watchers goes to the next line whole. */
  .match .status p > span {
    display: inline-block;
    color: var(--ink-soft);
    font-weight: 450;
  }
}
</style>
