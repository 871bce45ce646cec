<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { scoreLevel } from '#machines/core/words.ts'
import { tallyTyping } from '#machines/typing/rules/score.ts'
import {
  fallingWords,
  rowsFallen,
  LIVES,
  livesLeft,
  ROUND_MS,
  ROWS,
  findTarget,
} from '#machines/typing/rules/sky.ts'
import { hasModifier, useWindowEvent } from '#ui/listen.ts'
import QuickGame, { type Stat } from '#ui/quick/QuickGame.vue'
import WordOptions from '#ui/quick/WordOptions.vue'
import FallingWords from './FallingWords.vue'
import { useRoomAboveKeyboard } from './keyboard.ts'
import SkyBackdrop from './SkyBackdrop.vue'
import { useTyping } from './useTyping.ts'

const { snapshot, send, summary, isActive: active, openDialog } = useTyping()
const context = computed(() => snapshot.value.context)
useRoomAboveKeyboard()

const isWaiting = computed(() => snapshot.value.can({ type: 'START' }))
const lives = computed(() => livesLeft(context.value))
const tally = computed(() => tallyTyping(context.value, context.value))
const best = computed(() => summary.value?.get(scoreLevel(context.value.settings))?.best ?? 0)
const falling = computed(() => (snapshot.value.matches('running') ? fallingWords(context.value) : []))
const target = computed(() => findTarget(context.value, context.value.typed)?.index)

const stats = computed((): Stat[] => [
  { label: 'Time', value: Math.ceil((ROUND_MS - context.value.elapsed) / 1000), role: 'timer' },
  { label: 'Health', value: `${lives.value} / ${LIVES}` },
  { label: 'Score', value: tally.value.score },
  { label: 'Best', value: best.value },
])

const box = useTemplateRef('box')

/** The box is written to only when the game disagrees with it, as any write upsets a phone's keyboard. */
function showTyped(): void {
  const { typed } = snapshot.value.context
  if (box.value && box.value.value !== typed) box.value.value = typed
}
watch(
  () => context.value.typed,
  (typed) => typed === '' && showTyped(),
)

function onInput(event: Event): void {
  const { value } = event.target as HTMLInputElement
  const { isComposing } = event as InputEvent
  const { popped } = context.value
  // A dead key shows its accent alone until the next letter, and that is no slip.
  send({ type: 'TYPE', text: isComposing ? value.replace(/[\p{Sk}\p{Lm}'"~]$/u, '') : value })
  if (!isComposing || context.value.popped !== popped) showTyped()
}

function start(): void {
  send({ type: 'START' })
  showTyped()
  box.value?.focus()
}

function onEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.isComposing) return
  if (snapshot.value.matches('idle')) start()
  else send({ type: 'TYPE', text: '' })
}

// A letter typed anywhere in the game belongs in the box.
useWindowEvent('keydown', (event) => {
  if (active.value && !isWaiting.value && /^(\p{L}|Dead)$/u.test(event.key) && !hasModifier(event))
    box.value?.focus()
})
</script>

<template>
  <QuickGame
    title="Typing"
    instructions="Type each word before it lands."
    :stats
    :farewell="snapshot.matches('goodbye') ? `Best score: ${best}` : undefined"
    @again="send({ type: 'NEW_GAME' })"
  >
    <div
      class="sky slab"
      :class="{ downpour: snapshot.matches({ running: 'downpour' }) }"
      :style="{ '--rows': ROWS }"
      @mousedown.prevent="box?.focus()"
    >
      <SkyBackdrop />
      <div class="sheet-of-words" :style="{ translate: `0 ${(100 * rowsFallen(context)) / (ROWS + 1)}%` }">
        <FallingWords
          :drops="context.drops"
          :shown="falling.map(({ index }) => index).join(' ')"
          :target
          :done="[...context.typed].length"
          :popped="context.popped.at(-1)"
        />
      </div>
      <i v-if="lives < LIVES" :key="lives" class="ouch" />
    </div>
    <p class="unseen" aria-live="polite">{{ falling[0]?.word }}</p>
    <div class="placard" role="status">
      <template v-if="snapshot.matches('over')">
        <span>{{ lives > 0 ? 'Time’s up!' : 'Too many words landed.' }}</span>
        <strong>Score {{ tally.score }}</strong> <span>Health {{ lives }} of {{ LIVES }}. </span
        ><span>{{ tally.wordsPerMinute }} words a minute. </span><span>Accuracy {{ tally.accuracy }}%.</span>
      </template>
      <strong v-else-if="snapshot.matches('paused')">Paused</strong>
      <template v-else-if="snapshot.matches('idle')">
        <strong>Word weather</strong> <span>Last a minute and a downpour of bonus words follows.</span>
      </template>
    </div>
    <template #controls>
      <input
        ref="box"
        class="type-here"
        :class="{ astray: context.typed !== '' && target === undefined }"
        type="text"
        aria-label="Type here"
        placeholder="Type here"
        dir="auto"
        maxlength="40"
        autocomplete="off"
        autocorrect="off"
        autocapitalize="none"
        spellcheck="false"
        @input="onInput"
        @keydown="onEnter"
      />
      <div v-if="isWaiting" class="row">
        <WordOptions
          :settings="context.settings"
          @level="send({ type: 'CONFIGURE', settings: { level: $event } })"
          @words="openDialog('words')"
        />
        <button class="button primary" @click="start">Start</button>
      </div>
    </template>
  </QuickGame>
</template>

<style>
@layer game {
  .sky {
    --slab-side: light-dark(#3f9155, #17463c);
    --row-height: calc(98cqh / (var(--rows) + 1));
    align-self: start;
    width: 100%;
    height: 98cqh;
    overflow: clip;

    .sheet-of-words {
      position: absolute;
      inset: 0;
      will-change: translate;
    }

    .ouch {
      position: absolute;
      inset: 70% 0 0;
      background: linear-gradient(transparent, #f4553d);
      opacity: 0;
      animation: ouch 0.6s;
    }
  }

  .type-here {
    min-width: 0;
    height: var(--control);
    padding: 0 0.6em;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 0 0.12rem var(--ink-soft);
    font-size: 1.2rem;
    text-align: center;

    &::placeholder {
      color: var(--ink-soft);
    }

    &.astray {
      color: var(--danger);
      outline-color: var(--danger);
      text-decoration: underline wavy;
    }
  }

  @keyframes ouch {
    from {
      opacity: 1;
    }
  }
}
</style>
