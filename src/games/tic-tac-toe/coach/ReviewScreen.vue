<script lang="ts">
// This is shared by every instance, so that only the first has to wait for it.
const LiveNote = defineAsyncComponent(() => import('./LiveNote.vue'))
</script>

<script setup lang="ts">
import { computed, defineAsyncComponent, onMounted, onUpdated, shallowRef, useTemplateRef } from 'vue'
import { t } from '../text/coach.ts'
import { t as common } from '#locales/common.ts'
import { reviewAdvice } from '#machines/tic-tac-toe/coach/review.ts'
import { isSolved } from '#machines/tic-tac-toe/rules/boards.ts'
import AppIcon from '#ui/AppIcon.vue'
import { PENCIL } from '#ui/icons.ts'
import { useGameKeys } from '#ui/keys.ts'
import BoardView from '../board/BoardView.vue'
import { toBoardPosition } from '../board/position.ts'
import { useCoach, useTicTacToe } from '../useTicTacToe.ts'
import { toBoardNotes } from './advice.ts'
import BestMoves from './BestMoves.vue'
import { labelBoard, markOfMove } from './labels.ts'
import MoveList from './MoveList.vue'
import ReviewChart from './ReviewChart.vue'
import ReviewComment from './ReviewComment.vue'
import ReviewHeader from './ReviewHeader.vue'
import { useAnalyst } from './useAnalyst.ts'
import { useReview } from './useReview.ts'

const STEPS = [
  { name: 'previous', by: -1, icon: 'm15 5-7 7 7 7' },
  { name: 'next', by: 1, icon: 'm9 5 7 7-7 7' },
] as const

const { snapshot, openDialog, playCue, isActive } = useTicTacToe()
const { coach, tellCoach } = useCoach()
const {
  game,
  review,
  isExploring,
  gameMove,
  line,
  shownGame,
  canShow,
  show,
  tryMoves,
  tryInstead,
  retry,
  canRetry,
  close,
} = useReview()
const { analyst, tellAnalyst } = useAnalyst(shownGame)

const isJudging = computed(() => coach.value.matches({ reviewing: 'analysing' }))
const hasFailed = computed(() => coach.value.matches({ reviewing: 'failed' }))
const position = computed(() => toBoardPosition(shownGame.value))
const pointedRank = shallowRef<number>()

const notes = computed(() => {
  const { round } = shownGame.value
  const { moves, shown } = line.value
  const candidates = analyst.value?.context.analysis?.candidates ?? []
  const pointed = pointedRank.value === undefined ? undefined : candidates[pointedRank.value]
  const expected = pointed?.line ?? (isExploring.value ? moves.slice(shown) : [])
  // The coach passes no judgement on a line of the player's own, and keeps out of the way of one that is pointed at.
  const advised = isExploring.value || pointed ? { ...review.value, moves, judgements: [] } : review.value
  return {
    ...toBoardNotes(reviewAdvice(advised, shown), round, markOfMove(round, shown)),
    labels: labelBoard(shownGame.value, candidates, expected),
  }
})

const board = useTemplateRef('board')
function play(square: number): void {
  if (tryMoves([square])) return
  board.value?.shake(square)
  playCue('refuse')
}

const backToGame = (): void => tellCoach({ type: 'RETURN' })

// The focus begins on Done, and goes to Next move when the button that had it has gone.
const closeButton = useTemplateRef('closeButton')
const stepButtons = useTemplateRef('stepButtons')
onMounted(() => closeButton.value?.focus())
onUpdated(() => {
  if (isActive.value && document.activeElement === document.body) stepButtons.value?.at(-1)?.focus()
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
  <div class="table review" :class="{ exploring: isExploring }">
    <ReviewHeader :game :source="coach.context.source" />
    <div class="course">
      <ReviewChart v-model="gameMove" :review :first="game.round.first" />
      <progress
        v-if="isJudging"
        :aria-label="t('review.working')"
        :value="coach.context.judgements.length"
        :max="review.judgements.length"
      />
    </div>
    <BoardView ref="board" :position :notes :view-only="position.legal.length === 0" reviewed @play="play" />
    <div class="details">
      <div class="advice">
        <ReviewComment :review :shown-game :is-exploring :has-failed @try-instead="tryInstead" @show="show" />
        <BestMoves
          v-if="position.legal.length > 0"
          v-model:pointed="pointedRank"
          :analyst
          :layout="review.rules"
          :mark="position.nextMark"
          @tell="tellAnalyst"
          @follow="tryMoves"
        />
      </div>
      <div class="record">
        <MoveList :review :line :first="game.round.first" @show="show" />
        <button class="button" aria-haspopup="dialog" @click="openDialog('moves')">
          <AppIcon :path="PENCIL" />{{ t('review.asText') }}
        </button>
      </div>
    </div>
    <LiveNote v-if="snapshot.context.round.match?.kind === 'live'" />
    <div class="steps">
      <button
        v-for="{ name, by, icon } in STEPS"
        :key="name"
        ref="stepButtons"
        class="button step"
        :aria-label="t(`review.${name}`)"
        :aria-disabled="!canShow(line.shown + by)"
        @click="show(line.shown + by)"
      >
        <AppIcon :path="icon" />
      </button>
      <button v-if="isExploring" class="button primary" @click="backToGame">
        {{ t('review.backToGame') }}
      </button>
      <button v-else-if="hasFailed" class="button primary" @click="tellCoach({ type: 'RETRY' })">
        {{ t('review.tryAgain') }}
      </button>
      <button v-else-if="canRetry" class="button primary" @click="retry">{{ t('review.retry') }}</button>
      <button ref="closeButton" class="button leave" @click="close">{{ common('done') }}</button>
    </div>
  </div>
</template>

<style src="./review.css" />
