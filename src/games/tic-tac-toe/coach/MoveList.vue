<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { t } from '../text/coach.ts'
import { shortName } from '../text/describe/coach.ts'
import { formatNumber } from '#locales/i18n.ts'
import { isMistake, turningPoint, type Review } from '#machines/tic-tac-toe/coach/review.ts'
import type { Variation } from '#machines/tic-tac-toe/coach/types.ts'
import { countShared } from '#machines/tic-tac-toe/coach/variation.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import PieceShape from '../board/PieceShape.vue'
import { markName } from '../text/describe/game.ts'
import { markOfMove } from './labels.ts'

const { review, line, first } = defineProps<{ review: Review; line: Variation; first: Mark }>()
defineEmits<{ show: [move: number] }>()

const entries = computed(() => {
  const shared = countShared(line.moves, review.moves)
  const decisive = turningPoint(review)
  function classify(move: number): 'explored' | 'mistake' | 'played' {
    if (move > shared) return 'explored'
    return move === decisive || isMistake(review, move) ? 'mistake' : 'played'
  }
  return line.moves.map((square, ply) => {
    const move = ply + 1
    const [kind, mark] = [classify(move), markOfMove({ first }, move)]
    return { move, kind, mark, name: shortName(review.rules, square) }
  })
})

/** Squares that are named in words need more room than coordinates do. */
const isWordy = computed(() => entries.value.some(({ name }) => name.length > 3))

// The list alone scrolls to the move on show, and the focus follows if it is there.
const list = useTemplateRef('list')
watchPostEffect(() => {
  const current = list.value?.querySelectorAll('button')[Math.max(0, line.shown - 1)]
  if (!list.value || !current) return
  if (list.value.contains(document.activeElement)) current.focus({ preventScroll: true })
  if (list.value.matches(':hover:focus-within')) return
  list.value.scrollTo({
    top: current.offsetTop - (list.value.clientHeight - current.offsetHeight) / 2,
    left: current.offsetLeft - (list.value.clientWidth - current.offsetWidth) / 2,
  })
})
</script>

<template>
  <ol ref="list" :class="['move-list', { wordy: isWordy }]" :aria-label="t('list.title')">
    <li v-for="{ move, kind, mark, name } in entries" :key="move">
      <button
        :class="kind"
        :aria-current="move === line.shown ? 'step' : undefined"
        :tabindex="move === Math.max(1, line.shown) ? 0 : -1"
        @click="$emit('show', move)"
      >
        <small>{{ formatNumber(move) }}</small>
        <PieceShape :mark :board="review.rules.id" />
        <span class="unseen">{{ markName(mark, review.rules.id) }}</span>
        <span>{{ name }}</span>
        <span v-if="kind !== 'played'" class="unseen">{{ t(`list.${kind}`) }}</span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
.move-list {
  position: relative;
  display: flex;
  padding: 0;
  border-radius: 0.6rem;
  background: var(--sunken);
  list-style: none;
  overflow: auto;
  scrollbar-width: thin;

  li {
    flex: none;
  }

  @container stage (aspect-ratio >= 5 / 4) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(var(--narrowest, 4.6rem), 40%), 1fr));
    align-content: start;

    &.wordy {
      --narrowest: 7.5rem;
    }
  }
}

button {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.25em;
  width: 100%;
  min-width: var(--control);
  height: var(--control);
  padding: 0 0.45em;
  border-radius: 0.6rem;
  outline-offset: -0.19rem;
  background: none;
  font-weight: 500;
  line-height: 1;
  text-align: start;
  cursor: pointer;

  &:hover {
    background: var(--sunken);
  }

  &[aria-current] {
    background: var(--surface);
    box-shadow: inset 0 0 0 0.12rem var(--accent);

    @media (forced-colors: active) {
      outline: 3px solid Highlight;
    }
  }

  .mark {
    width: 1.1em;
  }
}

small {
  min-width: 1.1em;
  color: var(--ink-soft);
  font-size: max(12px, 0.8em);
  text-align: end;
}

.explored span {
  color: var(--accent);
  text-decoration: underline dashed;
  text-underline-offset: 0.25em;
}

/* The same sign as a mistake has on the board. */
.mistake::after {
  content: '!';
  flex: none;
  width: 1.2em;
  border-radius: 50%;
  color: #fff;
  background: #d2281c;
  font-size: max(12px, 0.85em);
  line-height: 1.2;
  text-align: center;
}
</style>
