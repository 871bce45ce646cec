<script setup lang="ts">
import { computed, onMounted, onUpdated, shallowRef, useTemplateRef } from 'vue'
import { useChild } from '#games/useChild.ts'
import { t } from '../text/coach.ts'
import { t as common } from '#locales/common.ts'
import { reviewAdvice } from '#machines/tic-tac-toe/coach/review.ts'
import { plyAfterUndo } from '#machines/tic-tac-toe/history.ts'
import { isSolved } from '#machines/tic-tac-toe/rules/boards.ts'
import AppIcon from '#ui/AppIcon.vue'
import { PENCIL } from '#ui/icons.ts'
import { useGameKeys } from '#ui/keys.ts'
import BoardView from '../board/BoardView.vue'
import { toBoardPosition } from '../board/position.ts'
import MatchNote from '../friend/MatchNote.vue'
import LessonOffer from '../learn/LessonOffer.vue'
import { useScreens, useTicTacToe } from '../useTicTacToe.ts'
import { toBoardNotes } from './advice.ts'
import { hasStones } from '../board/geometry.ts'
import BestMoves from './BestMoves.vue'
import { labelBoard, markOfMove } from './labels.ts'
import MoveList from './MoveList.vue'
import ReviewChart from './ReviewChart.vue'
import ReviewComment from './ReviewComment.vue'
import ReviewHeader from './ReviewHeader.vue'
import { useReview } from './useReview.ts'

const STEPS = [
  { name: 'previous', by: -1, icon: 'm15 5-7 7 7 7' },
  { name: 'next', by: 1, icon: 'm9 5 7 7-7 7' },
] as const

const game = useTicTacToe()
const screens = useScreens()
const {
  snapshot,
  send,
  round,
  players,
  review,
  isExploring,
  gameMove,
  line,
  shownRound,
  toShow,
  toTry,
  toTryInstead,
} = useReview()
const analyst = useChild(() => snapshot.value.children.analyst)

const hasFailed = computed(() => snapshot.value.matches('failed'))
const position = computed(() => toBoardPosition(shownRound.value))
const pointedRank = shallowRef<number>()

const notes = computed(() => {
  const round = shownRound.value
  const { moves, shown } = line.value
  const candidates = analyst.snapshot.value.context.analysis?.candidates ?? []
  const pointed = pointedRank.value === undefined ? undefined : candidates[pointedRank.value]
  const expected = pointed?.line ?? (isExploring.value ? moves.slice(shown) : [])
  // The coach passes no judgement on a line of the player's own, and keeps out of the way of one that is pointed at.
  const advised = isExploring.value || pointed ? { ...review.value, moves, judgements: [] } : review.value
  return {
    ...toBoardNotes(reviewAdvice(advised, shown), round, markOfMove(round, shown)),
    labels: labelBoard(round, candidates, expected),
  }
})

const board = useTemplateRef('board')
function play(square: number): void {
  const move = toTry([square])
  if (!snapshot.value.can(move)) {
    board.value?.shake(square)
    game.playCue('refuse')
  }
  send(move)
}

const show = (move: number): void => send(toShow(move))
const backToGame = (): void => send({ type: 'RETURN' })
const close = (): void => screens.send({ type: 'BACK' })

// Retry takes the game on the table back to just before the move on show.
const undo = computed(() => ({ type: 'UNDO', to: Math.max(0, plyAfterUndo(shownRound.value)) }) as const)
const canRetry = computed(
  () =>
    screens.snapshot.value.matches('review') &&
    round.value.id === game.snapshot.value.context.round.id &&
    game.snapshot.value.can(undo.value),
)
function retry(): void {
  game.send(undo.value)
  close()
}

// The focus begins on Done, and goes to Next move when the button that had it has gone.
const closeButton = useTemplateRef('closeButton')
const stepButtons = useTemplateRef('stepButtons')
onMounted(() => closeButton.value?.focus())
onUpdated(() => {
  if (game.isActive.value && document.activeElement === document.body) stepButtons.value?.at(-1)?.focus()
})

// On the board, the arrow keys move the focus instead.
const stepKey =
  (by: number) =>
  ({ target }: KeyboardEvent) =>
    target instanceof Element && target.matches('body, button:not(.tile)') && show(line.value.shown + by)
useGameKeys({
  Escape: () => (isExploring.value ? backToGame() : close()),
  ArrowLeft: stepKey(-1),
  ArrowRight: stepKey(1),
  digit(digit, { repeat }) {
    if (digit > 0 && !repeat && isSolved(review.value.rules)) play(digit - 1)
  },
})
</script>

<template>
  <div class="table review" :class="{ exploring: isExploring, 'with-stones': hasStones(review.rules) }">
    <ReviewHeader :round :players :source="snapshot.context.source" />
    <div class="course">
      <ReviewChart v-model="gameMove" :review :first="round.first" />
      <progress
        v-if="snapshot.matches('analysing')"
        :aria-label="t('review.working')"
        :value="snapshot.context.judgements.length"
        :max="review.judgements.length"
      />
    </div>
    <BoardView ref="board" :position :notes :view-only="position.legal.length === 0" reviewed @play="play" />
    <div class="details">
      <div class="advice">
        <ReviewComment
          :review
          :shown-round
          :players
          :is-exploring
          :has-failed
          @try-instead="send(toTryInstead($event))"
          @show="show"
        />
        <LessonOffer :round />
        <BestMoves
          v-if="position.legal.length > 0"
          v-model:pointed="pointedRank"
          :analyst="analyst.snapshot.value"
          :layout="review.rules"
          :mark="position.nextMark"
          @send="analyst.send"
          @follow="send(toTry($event))"
        />
      </div>
      <div class="record">
        <MoveList :review :line :first="round.first" @show="show" />
        <button class="button" aria-haspopup="dialog" @click="game.openDialog('moves')">
          <AppIcon :path="PENCIL" />{{ t('review.asText') }}
        </button>
      </div>
    </div>
    <MatchNote />
    <div class="steps">
      <button
        v-for="{ name, by, icon } in STEPS"
        :key="name"
        ref="stepButtons"
        class="button step"
        :aria-label="t(`review.${name}`)"
        :aria-disabled="!snapshot.can(toShow(line.shown + by))"
        data-repeats
        @click="show(line.shown + by)"
      >
        <AppIcon :path="icon" />
      </button>
      <button v-if="isExploring" class="button primary" @click="backToGame">
        {{ t('review.backToGame') }}
      </button>
      <button v-else-if="hasFailed" class="button primary" @click="send({ type: 'RETRY' })">
        {{ t('review.tryAgain') }}
      </button>
      <button v-else-if="canRetry" class="button primary" @click="retry">{{ t('review.retry') }}</button>
      <button ref="closeButton" class="button leave" @click="close">{{ common('done') }}</button>
    </div>
  </div>
</template>

<style src="./review.css" />
