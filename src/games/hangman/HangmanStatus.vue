<script setup lang="ts">
import { computed } from 'vue'
import { describeLastGuess, spellWord } from '#locales/describe/hangman.ts'
import { t } from '#locales/hangman.ts'
import { toSlots } from '#machines/hangman/rules/puzzle.ts'
import { useHangman } from './useHangman.ts'

const { snapshot } = useHangman()

const status = computed(() => {
  const { context } = snapshot.value
  if (snapshot.value.matches('guessing')) return describeLastGuess(context)
  if (snapshot.value.matches('won')) return t('status.won', { word: context.word })
  if (snapshot.value.matches('lost')) return t('status.lost', { word: context.word })
  return t('status.idle')
})
</script>

<template>
  <p role="status">
    {{ status }}
    <span v-if="snapshot.matches('guessing')" class="unseen">{{
      spellWord(toSlots(snapshot.context), false)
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
