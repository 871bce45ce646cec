<script setup lang="ts">
import { computed } from 'vue'
import { playsStones } from './board/geometry.ts'
import { describeHeadline, isOwnWin, tableName } from './text/describe/table.ts'
import {
  describeCause,
  describeFarewell,
  describeLastMove,
  describeRules,
  describeStatus,
  featuredMark,
} from './text/describe/game.ts'
import { t } from './text/table.ts'
import NamedSentence from '#ui/NamedSentence.vue'
import { followAfterPaint } from '#ui/paint.ts'
import { useCoach, useMatch, useSeat, useTicTacToe } from './useTicTacToe.ts'

const { hint, note } = defineProps<{
  hint?: string
  /** News of a match, which takes the place of the usual line under the board. */
  note?: string
  /** A sentence to add to that line. */
  aside?: string
  isCelebrating: boolean
}>()

const { snapshot } = useTicTacToe()
const coach = useCoach()
const match = useMatch()
const { isThinking } = useSeat()

const isOver = computed(() => snapshot.value.hasTag('over'))
const lastPainted = followAfterPaint(() => snapshot.value)
// The next turn is announced once the move has been painted. A result or a new round is announced at once.
const round = computed(() => {
  const [now, before] = [snapshot.value.context.round, lastPainted.value.context.round]
  const isNextTurn = !isOver.value && now.id === before.id && now.moves.length === before.moves.length + 1
  return isNextTurn ? before : now
})
const mark = computed(() => featuredMark(round.value))
const name = computed(() => (mark.value ? tableName(match.value.players, mark.value, round.value.board) : ''))

const detail = computed(() => {
  // No news of the match may hide how its game ended.
  if (isOver.value) return `${describeCause(round.value)} ${note ?? describeFarewell(round.value)}`.trim()
  if (note) return note
  if (hint) return hint
  if (coach.value.matches({ hinting: 'failed' })) return t('status.coachFailed')
  if (coach.value.matches('hinting') || isThinking.value) return t('status.thinking')
  return describeRules(round.value)
})
</script>

<template>
  <div id="status" class="status" role="status">
    <!-- Each sentence is a new element, so that centred text never counts as a layout shift. -->
    <div class="headline">
      <span class="unseen">{{ describeLastMove(round, match.players, tableName) }} </span>
      <span v-if="isOwnWin(round)" class="unseen">{{ describeStatus(round, name) }} </span>
      <strong
        :key="describeHeadline(round, name)"
        :class="[mark, { stone: mark && playsStones(round.board), over: isOver, gold: isCelebrating }]"
      >
        <NamedSentence :name :sentence="(name) => describeHeadline(round, name)" />
      </strong>
    </div>
    <div class="detail">
      <p :key="detail + aside" :class="{ long: isOver && detail !== t('status.thanks') }">
        {{ detail }} <span v-if="aside">{{ aside }}</span>
      </p>
    </div>
  </div>
</template>

<style>
@layer game {
  .match .status {
    > div {
      display: flex;
      align-items: center;
      justify-content: center;
      height: 100%;
      text-align: center;
      /* A change here then repaints neither the table nor the board. */
      contain: size layout;
      will-change: transform;
    }

    strong {
      display: flex;
      max-width: 100%;
      padding-inline: 0.8em;
      border-radius: 1em;
      background: var(--accent);
      color: var(--on-accent);
      font-size: calc(var(--line) * 0.5);
      line-height: 1.5;
      white-space: pre;

      &.X {
        background: light-dark(#cf3721, var(--warm));
      }

      &.O {
        background: light-dark(#0875a3, var(--cool));
      }

      &.stone {
        background: var(--stone);
        box-shadow: inset 0 0 0 1.5px var(--stone-rim);
        color: var(--on-stone);
      }

      &.over {
        font-size: calc(var(--line) * 0.58);
        line-height: 1.3;
        animation: cheer 0.5s cubic-bezier(0.3, 1.8, 0.6, 1);
      }

      &.gold {
        background: var(--gold);
        box-shadow: 0 0.1em var(--gold-side);
        color: #2c2350;
      }
    }

    p {
      color: var(--ink-soft);
      font-size: var(--detail-text);
      line-height: 1.1;
    }
  }

  @keyframes cheer {
    from {
      scale: 0.6;
    }
  }
}
</style>
