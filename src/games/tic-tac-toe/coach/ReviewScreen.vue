<script setup lang="ts">
import './notes.css'
import { computed, onMounted, useTemplateRef } from 'vue'
import type { Notes } from '#machines/tic-tac-toe/coach/advice.ts'
import { commentOn, isMistake, turningPoint, type Review } from '#machines/tic-tac-toe/coach/review.ts'
import { plyAfter, roundAt } from '#machines/tic-tac-toe/history.ts'
import { rulesOf } from '#machines/tic-tac-toe/rules/boards.ts'
import { describeLastMove } from '#machines/tic-tac-toe/words.ts'
import AppIcon from '#ui/AppIcon.vue'
import { useWindowEvent } from '#ui/listen.ts'
import BoardView from '../BoardView.vue'
import ScoreBoard from '../ScoreBoard.vue'
import type { ScreenProps } from '../screen.ts'
import ReviewChart from './ReviewChart.vue'

const { table, send } = defineProps<ScreenProps>()

const review = computed((): Review => ({
  rules: rulesOf(table.settings.board),
  moves: table.round.moves,
  judgements: table.advice.judgements ?? [],
}))
const total = computed(() => table.round.moves.length)
const isWorking = computed(() => !table.advice.summary && review.value.judgements.length <= total.value)

const shown = computed(() => table.shown ?? turningPoint(review.value) ?? total.value)
const then = computed(() => ({ settings: table.settings, round: roundAt(table.round, shown.value) }))
const show = (ply: number): void => send({ type: 'SHOW', ply: Math.max(0, Math.min(total.value, ply)) })

const notes = computed((): Notes => {
  const best = review.value.judgements[shown.value - 1]?.best
  const isFaulted = isMistake(review.value, shown.value) || shown.value === turningPoint(review.value)
  const played = table.round.moves[shown.value - 1]
  if (played === undefined) return {}
  if (!isFaulted || best === undefined)
    return { [played]: { tone: 'even', title: 'just played', reason: '' } }
  return {
    [played]: { tone: 'bad', title: 'the mistake', reason: '' },
    [best]: { tone: 'good', title: 'Better', reason: '' },
  }
})

const STEPS = [
  { name: 'Previous move', by: -1, path: 'm15 5-7 7 7 7' },
  { name: 'Next move', by: 1, path: 'm9 5 7 7-7 7' },
]

const leave = useTemplateRef('leave')
onMounted(() => leave.value?.focus())

useWindowEvent(
  'keydown',
  (event) => {
    const target = event.target as Element
    if (target.closest('dialog, [role=menu], .statechart')) return
    if (event.key === 'Escape') send({ type: 'BACK' })
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (!by || !target.matches('body, .button')) return
    event.preventDefault()
    show(shown.value + by)
  },
  true,
)
</script>

<template>
  <div class="table review">
    <div class="before">
      <ScoreBoard :settings="table.settings" :summary />
      <ReviewChart class="setup" :review :first="table.round.first" :shown @show="show" />
    </div>
    <BoardView :table="then" :notes />
    <div class="after">
      <label v-if="isWorking" class="said">
        Reviewing…
        <progress :value="review.judgements.length" :max="total + 1" />
      </label>
      <p class="said" :class="{ unseen: isWorking }" role="status">
        <template v-if="!isWorking">
          <strong>{{ shown === 0 ? 'The empty board.' : `Move ${shown}: ${describeLastMove(then)}` }}</strong>
          {{ table.advice.summary ?? commentOn(review, shown) }}
        </template>
      </p>
      <div class="actions">
        <button
          v-for="{ name, by, path } in STEPS"
          :key="name"
          class="button tool"
          :aria-label="name"
          :aria-disabled="shown + by < 0 || shown + by > total"
          @click="show(shown + by)"
        >
          <AppIcon :path />
        </button>
        <button
          class="button primary"
          @click="send({ type: 'REPLAY', ply: Math.max(0, plyAfter(then, -1)) })"
        >
          Retry this move
        </button>
        <button ref="leave" class="button" @click="send({ type: 'BACK' })">
          {{ isWorking ? 'Cancel' : 'Done' }}
        </button>
      </div>
    </div>
  </div>
</template>

<style>
@layer game {
  .table.review {
    .said:not(.unseen) {
      display: grid;
      align-content: center;
      width: 100%;
      min-height: 3.7em;
      font-size: clamp(0.78rem, 2.1cqh, 1.05rem);
      line-height: 1.2;
      overflow-wrap: anywhere;
    }

    progress {
      width: 100%;
      accent-color: var(--accent);
    }

    .actions {
      column-gap: 0.35rem;

      .button {
        padding: 0 0.6em;
        font-size: 0.95rem;
      }
    }

    @container stage (aspect-ratio < 5 / 4) and (height < 44rem) {
      --band: calc(6.5rem + 1.7 * var(--edge));
    }

    @container stage (aspect-ratio >= 5 / 4) {
      .said:not(.unseen) {
        min-height: 9.6em;
        align-content: end;
      }
    }
  }
}
</style>
