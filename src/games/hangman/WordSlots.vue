<script setup lang="ts">
import { computed } from 'vue'
import { spellWord } from '#locales/describe/hangman.ts'
import { t } from '#locales/hangman.ts'
import { capital, type Slot } from '#machines/hangman/rules/puzzle.ts'

/** Once the round is over, the word is `revealed`: the letters that were not found are shown too. */
const { slots, revealed } = defineProps<{ slots: readonly Slot[]; revealed: boolean }>()

/** Hebrew, Arabic and the other scripts that run from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/

const label = computed(() =>
  slots.length === 0 ? t('word.notChosen') : t('word.label', { spelling: spellWord(slots, revealed) }),
)
</script>

<template>
  <div
    class="slots"
    :class="{ solved: slots.every(({ found }) => found), revealed }"
    role="img"
    :aria-label="label"
    :dir="slots.some(({ letter }) => RIGHT_TO_LEFT.test(letter)) ? 'rtl' : 'ltr'"
    :style="{ '--length': slots.length }"
  >
    <span v-for="({ letter, found }, index) in slots" :key="index" :class="{ found }">{{
      found || revealed ? capital(letter) : '_'
    }}</span>
  </div>
</template>

<style scoped>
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

  &.solved .found {
    color: #2c2350;
    background: var(--gold);
  }

  &.revealed span:not(.found) {
    color: var(--danger);
  }
}
</style>
