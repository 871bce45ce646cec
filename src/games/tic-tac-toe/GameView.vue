<script setup lang="ts">
import './cursors.css'
import './layout.css'
import { useSelector } from '@xstate/vue'
import { computed, onUnmounted, watch } from 'vue'
import type { TicTacToeActor } from '#machines/tic-tac-toe/machine.ts'
import { isSolved, rulesOf } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Summary } from '#machines/tic-tac-toe/summary.ts'
import { headline } from '#machines/tic-tac-toe/words.ts'
import AppIcon from '#ui/AppIcon.vue'
import { GRID, PEOPLE } from '#ui/icons.ts'
import type { ComponentLoader } from '#ui/lazy.ts'
import LazyView from '#ui/LazyView.vue'
import { digitOf, useWindowEvent } from '#ui/listen.ts'
import { afterPaint } from '#ui/paint.ts'
import BoardView from './BoardView.vue'
import GameActions from './GameActions.vue'
import OpponentPicker from './OpponentPicker.vue'
import ScoreBoard from './ScoreBoard.vue'
import SplashScreen from './SplashScreen.vue'
import TurnStatus from './TurnStatus.vue'

const { actor, active } = defineProps<{ actor: TicTacToeActor; summary?: Summary; active: boolean }>()
defineEmits<{ dialog: [name: string] }>()

const snapshot = useSelector(actor, (current) => current)
const settings = computed(() => snapshot.value.context.settings)
const { send } = actor

/** The states that no first move can reach, by name. */
const SCREENS: Partial<Record<string, ComponentLoader>> = {
  goodbye: () => import('./GoodbyeScreen.vue'),
  reviewing: () => import('./coach/ReviewScreen.vue'),
  askingFirst: () => import('./dialogs/OpenLinkDialog.vue'),
}
const state = computed(() => (typeof snapshot.value.value === 'string' ? snapshot.value.value : 'playing'))
const screen = computed(() => SCREENS[state.value])

const focus = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus()
const focusBoard = (): void => focus('.tile[tabindex="0"]')

// A shake of the head, or a blink where motion is unwelcome.
const refusals = actor.on('refused', ({ square }) => {
  const still = matchMedia('(prefers-reduced-motion)').matches
  const frames = still ? { opacity: [1, 0.6, 1] } : { rotate: ['0deg', '-3deg', '3deg', '-2deg', '0deg'] }
  document.querySelectorAll('.tile')[square]?.animate(frames, 280)
})
onUnmounted(() => refusals.unsubscribe())

useWindowEvent('keydown', (event) => {
  if (!active || event.defaultPrevented) return
  const digit = digitOf(event)
  if (digit) {
    event.preventDefault()
    if (!event.repeat && isSolved(rulesOf(settings.value.board))) send({ type: 'PLAY', square: digit - 1 })
  } else if (/^z$/i.test(event.key) && (event.ctrlKey || event.metaKey)) {
    send({ type: event.shiftKey ? 'REDO' : 'UNDO' })
  } else if (
    event.key.startsWith('Arrow') &&
    (event.target as Element).matches('body, .stage .button:not(select)')
  ) {
    focusBoard()
  }
})

// Focus follows the game, so that a keyboard is never left on a button that has gone.
watch(state, (_, before) =>
  afterPaint(() => {
    if (!active || before === 'splash' || !document.activeElement?.matches('body, .tile')) return
    if (snapshot.value.hasTag('over')) focus('.actions .primary')
    else if (!screen.value) focusBoard()
  }),
)
</script>

<template>
  <div class="tic-tac-toe">
    <SplashScreen v-if="state === 'splash'" @skip="send({ type: 'SKIP' })" />
    <div
      v-else-if="!screen || state === 'askingFirst'"
      class="table"
      :class="{ ready: snapshot.hasTag('ready') }"
    >
      <div class="before">
        <ScoreBoard :settings :summary :lit="headline(snapshot.context).mark" />
        <div class="setup">
          <OpponentPicker :settings @configure="send({ type: 'CONFIGURE', settings: $event })" />
          <div class="more">
            <button class="button" aria-label="Players" title="Players" @click="$emit('dialog', 'players')">
              <AppIcon :path="PEOPLE" /><span>Players</span>
            </button>
            <button class="button" aria-label="Boards" title="Boards" @click="$emit('dialog', 'boards')">
              <AppIcon :path="GRID" /><span>Boards</span>
            </button>
          </div>
        </div>
      </div>
      <BoardView
        :table="snapshot.context"
        :notes="snapshot.context.advice.notes"
        @play="send({ type: 'PLAY', square: $event })"
      />
      <div class="after">
        <p v-if="snapshot.can({ type: 'RETRY' })" role="alert">The computer could not make its move.</p>
        <TurnStatus v-else :snapshot />
        <GameActions :snapshot :send />
      </div>
    </div>
    <LazyView v-if="screen" :key="state" :load="screen" :table="snapshot.context" :summary :send />
  </div>
</template>
