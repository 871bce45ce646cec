<script setup lang="ts">
import { computed } from 'vue'
import { useLiveMatch } from '../live/useLiveMatch.ts'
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
  if (request?.kind === 'rematch') return t('note.rematchAskedBy', { mark: request.by })
  return lastGame
    ? t('note.lastGame', { outcome: describeOutcome(lastGame, match.value.players) })
    : undefined
})

/** A request stands while the friend is away or the line is down, so neither hides it. */
const note = computed(() => {
  const asked = ownMark.value ? request.value && t(`note.${request.value}`) : news.value
  // The friend's seat says that they are away, too.
  if (status.value === 'present' || (status.value === 'away' && asked)) return asked
  return `${asked ?? ''} ${t(`note.${status.value}`)}`.trim()
})

const aside = computed(() => {
  const count = snapshot.value.hasTag('connected') && snapshot.value.context.watchers
  return ownMark.value && count ? t('note.watchers', { count }) : undefined
})
</script>

<template>
  <TurnStatus :is-celebrating :note :aside :class="{ asking: request?.endsWith('Asked') }" />
  <RefusalAlert v-if="snapshot.context.refusal" :code="snapshot.context.refusal" />
</template>

<style>
@layer game {
  .match .status.asking p {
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
