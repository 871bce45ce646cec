<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t } from './text/table.ts'
import { moveCue, nextMover } from '#machines/tic-tac-toe/round.ts'
import { isSolved } from '#machines/tic-tac-toe/rules/boards.ts'
import { useGameKeys } from '#ui/keys.ts'
import BoardView from './board/BoardView.vue'
import { toBoardPosition } from './board/position.ts'
import { useHint } from './coach/useHint.ts'
import { useLiveTable } from './friend/useLiveTable.ts'
import GameActions from './GameActions.vue'
import GameSetup from './GameSetup.vue'
import ScoreBoard from './ScoreBoard.vue'
import { extras } from './table/lazy.ts'
import { usePlayAgainKey } from './table/usePlayAgainKey.ts'
import TurnStatus from './TurnStatus.vue'
import { useSeat, useTicTacToe } from './useTicTacToe.ts'

const { snapshot, send, playCue } = useTicTacToe()
const hint = useHint()
const { hasFailed } = useSeat()
const live = useLiveTable()
const game = computed(() => snapshot.value.context)
const position = computed(() => toBoardPosition(game.value))
const isCelebrating = computed(() => snapshot.value.matches('won') && moveCue(game.value) === 'win')

const board = useTemplateRef('board')

function play(square: number): void {
  const move = { type: 'PLAY', square } as const
  if (snapshot.value.matches('playing') && !snapshot.value.can(move)) {
    board.value?.shake(square)
    playCue('refuse')
  }
  send(move)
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

// The actions of a match give Enter their own meaning.
usePlayAgainKey(
  () => send({ type: 'NEW_GAME' }),
  () => !game.value.round.match,
)

/** Moves the focus to the board, unless the player has put it on another control. */
function takeFocus(): void {
  if (document.activeElement === document.body || board.value?.hasFocus()) board.value?.focus()
}
defineExpose({ takeFocus })
</script>

<template>
  <div class="table match">
    <div class="backdrop shows-turn" />
    <ScoreBoard />
    <GameSetup />
    <BoardView
      ref="board"
      :position
      :notes="hint?.notes"
      :view-only="!snapshot.matches('playing') || nextMover(game) !== 'person'"
      @play="play"
    />

    <p v-if="hasFailed" role="alert">{{ t('status.computerFailed') }}</p>
    <component :is="live?.LiveStatus ?? TurnStatus" v-else :hint="hint?.line" :is-celebrating />
    <GameActions />
    <component :is="extras.ConfettiShower" v-if="isCelebrating && extras" />
  </div>
</template>
