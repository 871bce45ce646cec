<script lang="ts">
const STATUS = {
  here: TurnStatus,
  link: defineAsyncComponent(() => import('./friend/LinkStatus.vue')),
  live: defineAsyncComponent(() => import('./friend/LiveStatus.vue')),
}
</script>

<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef } from 'vue'
import { t } from './text/table.ts'
import type { Level } from '#machines/tic-tac-toe/players.ts'
import { moveCue, nextMover } from '#machines/tic-tac-toe/round.ts'
import { isSolved } from '#machines/tic-tac-toe/rules/boards.ts'
import { useGameKeys } from '#ui/keys.ts'
import { followAfterPaint } from '#ui/paint.ts'
import BoardView from './board/BoardView.vue'
import { hasStones } from './board/geometry.ts'
import { toBoardPosition } from './board/position.ts'
import { presentHint } from './coach/advice.ts'
import GameActions from './GameActions.vue'
import GameSetup from './GameSetup.vue'
import NextThing from './next/NextThing.vue'
import ScoreBoard from './ScoreBoard.vue'
import ChallengerChoice from './table/ChallengerChoice.vue'
import ConfettiShower from './table/ConfettiShower.vue'
import { findVacantSeat } from './table/vacancy.ts'
import TurnStatus from './TurnStatus.vue'
import { useCoach, useMatch, useSeat, useTicTacToe } from './useTicTacToe.ts'

const { snapshot, send, playCue, isRebuilt } = useTicTacToe()
const coach = useCoach()
const match = useMatch()
const { hasFailed } = useSeat()
const hint = computed(() => presentHint(coach.value))
const round = computed(() => snapshot.value.context.round)
const position = computed(() => toBoardPosition(round.value))
const isCelebrating = computed(() => snapshot.value.matches('won') && moveCue(round.value) === 'win')
const isMatchKnown = computed(() => !isRebuilt || match.value.kind === 'here')
const vacant = followAfterPaint(() =>
  isRebuilt ? undefined : findVacantSeat(snapshot.value.context, match.value),
)

const board = useTemplateRef('board')

function play(square: number): void {
  const move = { type: 'PLAY', square } as const
  if (snapshot.value.matches('playing') && !snapshot.value.can(move)) {
    board.value?.shake(square)
    playCue('refuse')
  }
  send(move)
}

function playAgainst(opponent: Level): void {
  send({ type: 'CONFIGURE', settings: { opponent }, fillsSeat: true })
  board.value?.focus()
}

useGameKeys({
  digit(digit, { repeat }) {
    if (digit > 0 && !repeat && isSolved(position.value.layout)) play(digit - 1)
  },
  // An arrow key brings the focus to the board, where the board's own keys take over.
  arrow: ({ target }) =>
    target instanceof Element &&
    target.matches('body, .button:not([aria-haspopup=menu])') &&
    board.value?.focus(),
})

/** Moves the focus to the board, unless the player has put it on another control. */
function takeFocus(): void {
  if (document.activeElement === document.body || board.value?.hasFocus()) board.value?.focus()
}
defineExpose({ takeFocus })
</script>

<template>
  <div class="table match" :class="{ 'with-stones': hasStones(position.layout) }">
    <div class="backdrop shows-turn" />
    <ScoreBoard :vacant />
    <GameSetup />
    <BoardView
      ref="board"
      :position
      :notes="hint?.notes"
      :view-only="!snapshot.matches('playing') || nextMover(round) !== 'person'"
      @play="play"
    />

    <p v-if="hasFailed" role="alert">{{ t('status.computerFailed') }}</p>
    <component :is="STATUS[match.kind]" v-else-if="isMatchKnown" :hint="hint?.line" :is-celebrating />
    <GameActions v-if="isMatchKnown" />
    <NextThing v-if="!isRebuilt && snapshot.children.nextThing" />
    <ChallengerChoice v-if="vacant" :mark="vacant" :board="round.board" @choose="playAgainst" />
    <ConfettiShower v-if="isCelebrating" />
  </div>
</template>
