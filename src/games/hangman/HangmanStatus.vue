<script setup lang="ts">
import { computed } from 'vue'
import { describeLastGuess, spellWord } from './text/describe.ts'
import { t } from './text/game.ts'
import { directionOf } from '#machines/core/letters.ts'
import { wordLanguage } from './wordLanguage.ts'
import { useHangman } from './useHangman.ts'

const { snapshot } = useHangman()

/** Marks where the word goes in a sentence, so that it can be given its own language and direction. */
const GAP = '\ufffc'

const parts = computed(() => {
  if (snapshot.value.matches('guessing')) return [describeLastGuess(snapshot.value.context)]
  if (snapshot.value.matches('won')) return t('status.won', { word: GAP }).split(GAP)
  if (snapshot.value.matches('lost')) return t('status.lost', { word: GAP }).split(GAP)
  return [t('status.idle')]
})
const word = computed(() => snapshot.value.context.word)
</script>

<template>
  <p role="status">
    <template v-for="(part, index) in parts" :key="index">
      <bdi v-if="index > 0" :lang="wordLanguage(snapshot.context)" :dir="directionOf(word)">{{ word }}</bdi>
      <span>{{ part }}</span>
    </template>
    <span v-if="snapshot.matches('guessing')" class="unseen">{{
      ` ${spellWord(snapshot.context, false)}`
    }}</span>
  </p>
</template>

<style scoped>
p {
  font-size: clamp(0.85rem, 3.4cqmin, 1.3rem);
  font-weight: 500;
  text-align: center;
}
</style>
