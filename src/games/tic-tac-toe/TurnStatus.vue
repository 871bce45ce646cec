<script setup lang="ts">
import { computed } from 'vue'
import {
  describeEnding,
  describeLastMove,
  describeRules,
  describeStatus,
  featuredMark,
  playerName,
} from '#locales/describe/tic-tac-toe.ts'
import { t } from '#locales/tic-tac-toe.ts'
import NamedSentence from '#ui/NamedSentence.vue'
import { useCoach, useSeat, useTicTacToe } from './useTicTacToe.ts'

const { hint } = defineProps<{ hint?: string }>()

const { snapshot } = useTicTacToe()
const { coach } = useCoach()
const { isThinking } = useSeat()

const game = computed(() => snapshot.value.context)
const isOver = computed(() => snapshot.value.hasTag('over'))
const mark = computed(() => featuredMark(game.value))
const name = computed(() => (mark.value ? playerName(game.value.settings, mark.value) : ''))

const detail = computed(() => {
  if (isOver.value) return describeEnding(game.value)
  if (hint) return hint
  if (coach.value.matches({ hinting: 'failed' })) return t('status.coachFailed')
  if (coach.value.matches('hinting') || isThinking.value) return t('status.thinking')
  return describeRules(game.value)
})
</script>

<template>
  <div id="status" class="status" :class="{ over: isOver }" role="status">
    <span class="unseen">{{ describeLastMove(game) }} </span>
    <!-- Each sentence is a new element, so that centred text never counts as a layout shift. -->
    <strong :key="describeStatus(game, name)" :class="mark">
      <NamedSentence :name :sentence="(name) => describeStatus(game, name)" />
    </strong>
    <p :key="detail">{{ detail }}</p>
  </div>
</template>

<style>
@layer game {
  .status {
    width: 100%;
    text-align: center;

    strong {
      display: flex;
      justify-content: center;
      font-size: var(--headline);
      line-height: 1.2;
      white-space: pre;
    }

    &.over strong {
      animation: cheer 0.5s cubic-bezier(0.3, 1.8, 0.6, 1);
    }

    .X bdi {
      color: light-dark(#c2321d, var(--warm));
    }

    .O bdi {
      color: light-dark(#066a94, var(--cool));
    }

    p {
      height: 1.3em;
      font-size: clamp(0.85rem, var(--headline) * 0.65, 1.05rem);
      color: var(--ink-soft);

      @container stage (aspect-ratio >= 5 / 4) {
        height: 2.6em;
      }
    }
  }

  @keyframes cheer {
    from {
      scale: 0.6;
    }
  }
}
</style>
