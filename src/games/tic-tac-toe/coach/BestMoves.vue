<script setup lang="ts">
import { computed, useId } from 'vue'
import { t } from '../text/coach.ts'
import { t as common } from '#locales/common.ts'
import { candidateLetter, describeProspects, shortName } from '../text/describe/coach.ts'
import { markName } from '../text/describe/game.ts'
import { formatItems } from '#locales/describe/lists.ts'
import type { AnalystSnapshot } from '#machines/tic-tac-toe/coach/analyst.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { isSolved } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'

const { analyst, layout } = defineProps<{
  analyst: AnalystSnapshot
  layout: Layout
  mark: Mark
}>()
const emit = defineEmits<{ send: [event: { type: 'STOP' | 'RESUME' }]; follow: [line: readonly number[]] }>()
/** The rank of the move under the pointer or the keyboard, whose line the board draws. */
const pointed = defineModel<number | undefined>('pointed')

const titleId = useId()
const analysis = computed(() => analyst.context.analysis)

const rows = computed(() =>
  (analysis.value?.candidates ?? []).map((candidate, rank) => {
    const prospects = describeProspects(candidate)
    const names = candidate.line.map((square) => shortName(layout, square))
    const line = isSolved(layout) ? formatItems(names) : names.join(' ')
    return {
      ...candidate,
      letter: candidateLetter(rank),
      name: shortName(layout, candidate.square),
      prospects,
      lineText: line,
    }
  }),
)

const progress = computed(() => {
  if (analyst.matches('failed')) return t('best.failed')
  if (!analysis.value) return analyst.hasTag('working') ? t('best.thinking') : ''
  return isSolved(layout) ? t('best.exact') : t('best.depth', analysis.value)
})

const control = computed(() => {
  if (analyst.matches('failed')) return { type: 'RESUME', label: common('tryAgain') } as const
  if (analyst.matches('stopped')) return { type: 'RESUME', label: t('best.resume') } as const
  return { type: 'STOP', label: t('best.stop') } as const
})

function follow(line: readonly number[]): void {
  pointed.value = undefined
  emit('follow', line)
}
</script>

<template>
  <section class="best-moves" :aria-labelledby="titleId">
    <div class="heading">
      <div>
        <h3 :id="titleId">{{ t('best.title', { mark: markName(mark, layout.id) }) }}</h3>
        <small>{{ progress }}</small>
      </div>
      <button
        v-if="!isSolved(layout) || control.type === 'RESUME'"
        class="button"
        :aria-disabled="!analyst.can({ type: control.type })"
        @click="emit('send', { type: control.type })"
      >
        {{ control.label }}
      </button>
    </div>
    <ol @pointerleave="pointed = undefined" @focusout="pointed = undefined">
      <li v-for="(row, rank) in rows" :key="rank">
        <button
          :class="mark"
          :style="{ '--chance': row.chance }"
          @pointermove="pointed = rank"
          @focus="pointed = rank"
          @click="follow(row.line)"
        >
          <b>{{ row.letter }}</b>
          <strong class="clip">{{ row.name }}</strong>
          <span>{{ row.prospects }}</span>
          <span class="unseen">{{ t('best.line') }}</span>
          <small class="clip">{{ row.lineText }}</small>
        </button>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.3rem;
  margin-block-end: 0.45rem;
  line-height: 1.1;

  .button {
    padding: 0 0.6em;
    font-size: max(12px, 0.9em);
  }
}

h3 {
  font-size: 1em;
}

small {
  display: block;
  min-height: 1.1em;
  color: var(--ink-soft);
  font-size: max(12px, 0.8em);
}

/* It keeps its height while the engine thinks, so that nothing below it moves. */
ol {
  display: grid;
  grid-template: repeat(3, var(--control)) / minmax(0, 1fr);
  gap: 0.25rem;
  padding: 0;
  list-style: none;
}

li button {
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-content: center;
  align-items: center;
  column-gap: 0.45em;
  width: 100%;
  height: 100%;
  padding: 0 0.5em;
  border-radius: 0.6rem;
  background:
    linear-gradient(var(--mark) 0 0) 0 100% / calc(var(--chance) * 100%) 0.2rem no-repeat,
    var(--surface);
  box-shadow: 0 1px 2px var(--shadow);
  line-height: 1.15;
  text-align: start;
  cursor: pointer;

  &:hover {
    background-color: var(--tile-lit);
  }

  b {
    display: grid;
    grid-row: span 2;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    border-radius: 0.4em;
    color: #fff;
    background: #14683f;
    font-weight: 600;
  }

  small {
    grid-column: span 2;
  }
}
</style>
