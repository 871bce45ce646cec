<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { fold, scoreLevel } from '#machines/core/words.ts'
import { currentStreak } from '#machines/hangman/machine.ts'
import { buildAlphabet, capital, findMisses, PARTS, toSlots } from '#machines/hangman/rules/puzzle.ts'
import { hasModifier, useWindowEvent } from '#ui/listen.ts'
import QuickGame, { type Stat } from '#ui/quick/QuickGame.vue'
import WordOptions from '#ui/quick/WordOptions.vue'
import LetterList from './LetterList.vue'
import ScarecrowCanvas from './ScarecrowCanvas.vue'
import { useHangman } from './useHangman.ts'

const { snapshot, send, summary, isActive: active, openDialog } = useHangman()
const context = computed(() => snapshot.value.context)

const isGuessing = computed(() => snapshot.value.matches('guessing'))
const misses = computed(() => findMisses(context.value))
const best = computed(() => summary.value?.get(scoreLevel(context.value.settings))?.best ?? 0)
const slots = computed(() =>
  toSlots(context.value).map(({ letter, found }) => ({
    found,
    shown: found || !isGuessing.value ? capital(letter) : '',
  })),
)
const spelling = computed(() => slots.value.map(({ shown }) => shown || 'blank').join(' '))

const stats = computed((): Stat[] => [
  { label: 'Misses left', value: PARTS.length - misses.value.length },
  { label: 'Streak', value: currentStreak(context.value) },
  { label: 'Best', value: best.value },
])

const news = computed(() => {
  const { word, guesses } = context.value
  const last = guesses.at(-1)
  if (snapshot.value.matches('idle')) return 'Press Start for a word.'
  if (!isGuessing.value)
    return snapshot.value.matches('won') ? `You win! It was “${word}”.` : `Out of guesses. It was “${word}”.`
  if (!last) return `${slots.value.length} letters.`
  return misses.value.includes(last)
    ? `No ${capital(last)}. Up goes the ${PARTS[misses.value.length - 1]}.`
    : `Yes, ${capital(last)}!`
})

const selected = shallowRef<string>()
const letters = useTemplateRef('letters')
const startButton = useTemplateRef('startButton')

watch(
  isGuessing,
  (now) => {
    selected.value = undefined
    ;(now ? letters : startButton).value?.focus()
  },
  { flush: 'post' },
)

function guess(letter = selected.value): void {
  if (letter !== undefined) send({ type: 'GUESS', letter })
  selected.value = undefined
}

useWindowEvent('keydown', (event) => {
  if (!active.value || !isGuessing.value || hasModifier(event) || !/^\p{L}$/u.test(event.key)) return
  event.preventDefault()
  guess(fold(event.key))
})
</script>

<template>
  <QuickGame
    title="Hangman"
    instructions="Find the word before the scarecrow is finished."
    :stats
    :farewell="snapshot.matches('goodbye') ? `Best streak: ${best}` : undefined"
    @again="send({ type: 'NEW_GAME' })"
  >
    <div class="hangman" :class="snapshot.value">
      <div class="farm slab">
        <ScarecrowCanvas :parts="snapshot.matches('idle') ? PARTS.length : misses.length" />
        <p v-if="misses.length > 0" class="misses">
          <span class="unseen">Misses: </span>{{ misses.map(capital).join(' ') }}
        </p>
      </div>
      <p class="news" role="status">
        {{ news }} <span v-if="isGuessing" class="unseen">{{ spelling }}</span>
      </p>
      <div
        class="slots"
        role="img"
        :aria-label="`The word: ${spelling || 'not chosen yet'}`"
        :dir="/[\u0590-\u08ff]/.test(context.word) ? 'rtl' : 'ltr'"
        :style="{ '--length': slots.length }"
      >
        <span v-for="({ found, shown }, index) in slots" :key="`${index} ${shown}`" :class="{ found }">{{
          shown || '_'
        }}</span>
      </div>
      <LetterList
        ref="letters"
        :alphabet="buildAlphabet(context.settings.words)"
        :tried="context.guesses"
        :selected
        @select="isGuessing && (selected = $event)"
        @guess="guess()"
      />
    </div>
    <template #controls>
      <div class="row">
        <button
          v-if="isGuessing"
          class="button primary"
          :aria-disabled="selected === undefined"
          @click="guess()"
        >
          Guess
        </button>
        <template v-else>
          <WordOptions
            :settings="context.settings"
            @level="send({ type: 'CONFIGURE', settings: { level: $event } })"
            @words="openDialog('words')"
          />
          <button ref="startButton" class="button primary" @click="send({ type: 'START' })">Start</button>
        </template>
      </div>
    </template>
  </QuickGame>
</template>

<style>
@layer game {
  .hangman {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto auto / minmax(0, 1fr);
    gap: 1.8cqh;
    width: min(100%, 115cqh + 4rem);
    height: 100%;

    .farm {
      --slab-side: light-dark(#b98a28, #4a3a2a);
      display: grid;
      place-items: end center;
      container-type: size;
      overflow: clip;
      background:
        radial-gradient(circle at 84% 24%, light-dark(#ffc93c, #f4f0ff) 5%, transparent 5.2%),
        radial-gradient(70% 26% at 72% 100%, light-dark(#e8b648, #86693c) 99%, transparent),
        radial-gradient(60% 40% at 14% 100%, light-dark(#a5dc9b, #3f6f70) 99%, transparent),
        linear-gradient(light-dark(#bfe7fb, #3d3488), light-dark(#ffe9cc, #a672a8));

      canvas {
        width: 100cqmin;
        height: 100cqmin;
      }
    }

    .misses {
      position: absolute;
      top: 0.4rem;
      left: 0.5rem;
      max-width: 38%;
      padding: 0 0.45em;
      border-radius: 0.5em;
      color: var(--danger);
      background: var(--surface);
      font-size: clamp(0.8rem, 4.5cqw, 1.4rem);
      font-weight: 600;
    }

    .news {
      font-size: clamp(0.85rem, 3.4cqmin, 1.3rem);
      font-weight: 500;
      text-align: center;
    }

    .slots {
      display: flex;
      justify-content: center;
      gap: 0.12em;
      height: clamp(1.5rem, 10cqh, 4.4rem);
      font-size: min(clamp(1.1rem, 7cqh, 3rem), 78cqw / max(1, var(--length)));
      font-weight: 600;

      span {
        display: grid;
        place-items: center;
        width: 1.12em;
        border-radius: 0.22em;
        background: var(--sunken);
      }

      .found {
        background: var(--tile-lit);
        box-shadow: 0 0.08em var(--tile-side);
        animation: placard 0.3s cubic-bezier(0.3, 1.8, 0.6, 1);
      }
    }

    &.won .slots .found {
      color: #2c2350;
      background: var(--gold);
    }

    &.lost .slots :not(.found) {
      color: var(--danger);
    }
  }
}
</style>
