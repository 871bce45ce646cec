<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t } from '../text/friend.ts'
import { t as table } from '../text/table.ts'
import { otherMark } from '#machines/tic-tac-toe/players.ts'
import AppIcon from '#ui/AppIcon.vue'
import { AGAIN, CLOSE, INVITE, LENS, UNDO } from '#ui/icons.ts'
import { afterPaint } from '#ui/paint.ts'
import { useScreens, useTicTacToe } from '../useTicTacToe.ts'
import { FLAG, TICK } from './icons.ts'
import { useInvite } from './useInvite.ts'
import { useLiveMatch } from '../live/useLiveMatch.ts'

const game = useTicTacToe()
const screens = useScreens()
const invite = useInvite()
const { snapshot, send, status, ownMark, request, findPresence } = useLiveMatch()

const phase = computed(() => {
  if (game.snapshot.value.hasTag('over')) return 'over'
  if (!ownMark.value || status.value === 'gone') return 'idle'
  if (findPresence(otherMark(ownMark.value)) === 'absent') return 'inviting'
  return request.value === 'takebackAsked' ? 'answering' : 'playing'
})

const answer = (isAllowed: boolean): void => send({ type: 'ANSWER_TAKEBACK', isAllowed })
const askRematch = (): void => send({ type: 'REMATCH' })

function showInvitation(): void {
  invite.send({ type: 'SHOW_INVITATION' })
  game.openDialog('invite')
}

// Rematch takes the focus as Play again does.
const rematch = useTemplateRef('rematch')
watch(rematch, () =>
  afterPaint(
    () => game.isActive.value && document.activeElement?.matches('body, .stage *') && rematch.value?.focus(),
  ),
)
</script>

<template>
  <div :key="phase" class="coaching">
    <button v-if="phase === 'inviting'" class="button primary wide" @click="showInvitation">
      <AppIcon :path="INVITE" />{{ t('action.invite') }}
    </button>
    <template v-else-if="phase === 'playing'">
      <button
        class="button stacked"
        :aria-disabled="!snapshot.can({ type: 'ASK_TAKEBACK' })"
        @click="send({ type: 'ASK_TAKEBACK' })"
      >
        <AppIcon :path="UNDO" />{{ t('action.takeBack') }}
      </button>
      <button class="button stacked" aria-haspopup="dialog" @click="game.openDialog('resign')">
        <AppIcon :path="FLAG" />{{ t('action.resign') }}
      </button>
    </template>
    <template v-else-if="phase === 'answering'">
      <button class="button stacked asked" aria-describedby="status" @click="answer(true)">
        <AppIcon :path="TICK" />{{ t('action.allow') }}
      </button>
      <button class="button stacked" aria-describedby="status" @click="answer(false)">
        <AppIcon :path="CLOSE" />{{ t('action.decline') }}
      </button>
    </template>
    <template v-else-if="phase === 'over'">
      <button class="button stacked" @click="game.send({ type: 'REVIEW' })">
        <AppIcon :path="LENS" />{{ table('action.REVIEW') }}
      </button>
      <button
        v-if="ownMark"
        ref="rematch"
        class="button primary wide"
        :class="{ asked: request === 'rematchAsked' }"
        :aria-disabled="!snapshot.can({ type: 'REMATCH' })"
        aria-describedby="status"
        @click="askRematch"
      >
        <AppIcon :path="AGAIN" />{{ t('action.rematch') }}
      </button>
    </template>
    <button
      v-else-if="!ownMark && snapshot.context.lastGame"
      class="button stacked"
      @click="
        screens.send({ type: 'GO', address: { screen: 'pastedReview', round: snapshot.context.lastGame } })
      "
    >
      <AppIcon :path="LENS" />{{ t('action.lastGame') }}
    </button>
    <slot />
  </div>
</template>

<style scoped>
.coaching {
  flex-shrink: 0;
  height: var(--row);
}

.wide {
  flex-grow: 2.2;
  gap: 0.25em;
  padding: 0 0.3em;
  font-size: calc(var(--row) * 0.31);
  font-weight: 600;
}

/* The friend is waiting for this button. */
.asked {
  --face: var(--gold);
  --side: var(--gold-side);
  color: #2c2350;
  animation: cheer 0.5s cubic-bezier(0.3, 1.8, 0.6, 1);
}
</style>
