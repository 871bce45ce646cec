<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { t } from './text/game.ts'
import { formatNumber } from '#locales/i18n.ts'
import { t as quick } from '#locales/quick.ts'
import { languageInUse } from '#machines/core/savedLists.ts'
import { scoreLevel } from '#machines/core/words.ts'
import { buildAlphabet, keysOf } from '#machines/hangman/rules/keys.ts'
import { findMisses, PARTS } from '#machines/hangman/rules/puzzle.ts'
import { useGameKeys } from '#ui/keys.ts'
import QuickGame, { type Stat } from '#ui/quick/QuickGame.vue'
import HangmanControls from './HangmanControls.vue'
import HangmanStatus from './HangmanStatus.vue'
import LetterList from './LetterList.vue'
import ScarecrowField from './ScarecrowField.vue'
import { useHangman } from './useHangman.ts'
import WordSlots from './WordSlots.vue'
import { t as card } from './text/card.ts'

const { snapshot, send, summary, isRebuilt } = useHangman()
const game = computed(() => snapshot.value.context)
const isGuessing = computed(() => snapshot.value.matches('guessing'))
const misses = computed(() => findMisses(game.value))
const level = computed(() => (isGuessing.value ? game.value.scoredAs : scoreLevel(game.value.settings)))
const best = computed(() => summary.value?.get(level.value)?.best ?? 0)
const language = computed(() => (game.value.word ? game.value.language : languageInUse(game.value.settings)))
const alphabet = computed(() =>
  game.value.word ? game.value.alphabet : buildAlphabet(game.value.settings.words, language.value),
)

const stats = computed((): Stat[] => [
  { label: t('missesLeft'), value: formatNumber(PARTS.length - misses.value.length) },
  { label: t('streak'), value: isRebuilt ? '–' : formatNumber(game.value.streaks[level.value] ?? 0) },
  { label: quick('best'), value: summary.value ? formatNumber(best.value) : '–' },
])

const farewell = computed(() => (summary.value ? t('farewell', { best: best.value }) : ''))

/** The letter that is picked in the list but not yet guessed. */
const selected = shallowRef<string>()

function guess(letter: string | undefined): void {
  if (letter !== undefined) send({ type: 'GUESS', letter })
  selected.value = undefined
}

/** With no word to guess, there is nothing to pick a letter for, so it goes straight to the chart to be refused. */
function select(letter: string): void {
  if (isGuessing.value) selected.value = letter
  else guess(letter)
}

useGameKeys({
  letter(letter) {
    const wasGuessing = isGuessing.value
    guess(keysOf(letter, language.value)[0])
    return wasGuessing
  },
})

const letters = useTemplateRef('letters')
const controls = useTemplateRef('controls')

function moveFocus(): void {
  selected.value = undefined
  if (isGuessing.value) letters.value?.focus()
  else controls.value?.focus()
}
watch(isGuessing, moveFocus, { flush: 'post' })
</script>

<template>
  <QuickGame
    :title="card('title')"
    :instructions="t('instructions')"
    :stats
    :farewell="snapshot.matches('goodbye') ? farewell : undefined"
    @again="send({ type: 'NEW_GAME' })"
  >
    <div class="hangman">
      <ScarecrowField :parts="snapshot.matches('idle') ? PARTS.length : misses.length" :misses :language />
      <HangmanStatus />
      <WordSlots :puzzle="game" :revealed="!isGuessing" />
      <LetterList
        ref="letters"
        :alphabet
        :language
        :tried="game.guesses"
        :selected
        @select="select"
        @guess="guess(selected)"
      />
    </div>
    <template #controls>
      <HangmanControls ref="controls" :can-guess="selected !== undefined" @guess="guess(selected)" />
    </template>
  </QuickGame>
</template>

<style scoped>
.hangman {
  display: grid;
  grid-template: minmax(3rem, 1fr) auto auto minmax(0, auto) / minmax(0, 1fr);
  gap: 1.8cqh;
  width: min(100%, 115cqh + 4rem);
  height: 100%;

  /* Where the letters take half of the height, the status moves beside the scarecrow. */
  @container field (height < 26rem) {
    grid-template: minmax(3rem, 1fr) auto minmax(0, auto) / minmax(0, 3fr) minmax(0, 2fr);
    width: 100%;

    > p {
      align-self: center;
    }

    .slots,
    .letters {
      grid-column: 1 / -1;
    }
  }
}
</style>
