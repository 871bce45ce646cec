<script setup lang="ts">
import './cursors.css'
import './layout.css'
import { useSelector } from '@xstate/vue'
import { computed, onUnmounted, useTemplateRef, watch } from 'vue'
import type { TicTacToeActor } from '../../../machines/tic-tac-toe/machine.ts'
import type { Summary } from '../../../machines/tic-tac-toe/summary.ts'
import { headline } from '../../../machines/tic-tac-toe/words.ts'
import AppIcon from '../../ui/AppIcon.vue'
import { PEOPLE } from '../../ui/icons.ts'
import { digitOf, useWindowEvent } from '../../ui/listen.ts'
import { afterPaint } from '../../ui/paint.ts'
import GameBoard from './GameBoard.vue'
import GoodbyeScreen from './GoodbyeScreen.vue'
import OpponentPicker from './OpponentPicker.vue'
import ScoreBoard from './ScoreBoard.vue'
import SplashScreen from './SplashScreen.vue'
import TurnStatus from './TurnStatus.vue'

const { actor, active } = defineProps<{ actor: TicTacToeActor; summary?: Summary; active: boolean }>()
defineEmits<{ dialog: [name: string] }>()

const snapshot = useSelector(actor, (current) => current)
const settings = computed(() => snapshot.value.context.settings)
const { send } = actor

const board = useTemplateRef('board')
const again = useTemplateRef('again')
const refusals = actor.on('refused', ({ square }) => board.value?.refuse(square))
onUnmounted(() => refusals.unsubscribe())

useWindowEvent('keydown', (event) => {
  if (!active || event.defaultPrevented) return
  const digit = digitOf(event)
  if (digit) {
    event.preventDefault()
    if (!event.repeat) send({ type: 'PLAY', square: digit - 1 })
  } else if (
    event.key.startsWith('Arrow') &&
    (event.target as Element).matches('body, .stage .button:not(select)')
  ) {
    board.value?.focus()
  }
})

// Focus follows the game, so that a keyboard is never left on a button that has gone.
watch(snapshot, (now, before) => {
  const ended = now.hasTag('over') && !before.hasTag('over')
  const restarted = !before.hasTag('ready') && !before.hasTag('thinking')
  if (before.matches('splash') || !(ended || restarted)) return
  afterPaint(() => {
    if (active && document.activeElement?.matches('body, .tile')) (again.value ?? board.value)?.focus()
  })
})
</script>

<template>
  <div class="tic-tac-toe">
    <SplashScreen v-if="snapshot.matches('splash')" @skip="send({ type: 'SKIP' })" />
    <GoodbyeScreen v-if="snapshot.matches('goodbye')" @again="send({ type: 'NEW_GAME' })">
      <ScoreBoard :settings :summary />
    </GoodbyeScreen>
    <div v-else-if="!snapshot.matches('splash')" class="table" :class="{ ready: snapshot.hasTag('ready') }">
      <div class="before">
        <ScoreBoard :settings :summary :lit="headline(snapshot.context).mark" />
        <div class="setup">
          <OpponentPicker :settings @configure="send({ type: 'CONFIGURE', settings: $event })" />
          <button class="button players" aria-label="Players" @click="$emit('dialog', 'players')">
            <AppIcon :path="PEOPLE" /><span>Players</span>
          </button>
        </div>
      </div>
      <GameBoard ref="board" :table="snapshot.context" @play="send({ type: 'PLAY', square: $event })" />
      <div class="after">
        <p v-if="snapshot.can({ type: 'RETRY' })" role="alert">The computer could not make its move.</p>
        <TurnStatus v-else :snapshot />
        <div class="actions">
          <template v-if="snapshot.hasTag('over')">
            <button
              ref="again"
              class="button primary"
              aria-describedby="status"
              @click="send({ type: 'NEW_GAME' })"
            >
              Play again
            </button>
            <button class="button" @click="send({ type: 'END_PLAY' })">End play</button>
          </template>
          <button
            v-else-if="snapshot.can({ type: 'RETRY' })"
            class="button primary"
            @click="send({ type: 'RETRY' })"
          >
            Try again
          </button>
        </div>
      </div>
    </div>
  </div>
</template>
