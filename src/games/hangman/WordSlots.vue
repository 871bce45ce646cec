<script setup lang="ts">
import { computed } from 'vue'
import { slotText, spellWord } from './text/describe.ts'
import { t } from './text/game.ts'
import { directionOf } from '#machines/core/letters.ts'
import { toSlots, type Puzzle } from '#machines/hangman/rules/puzzle.ts'
import { wordLanguage } from './wordLanguage.ts'

/** Once the round is over, the word is `revealed`: the letters that were not found are shown too. */
const { puzzle, revealed } = defineProps<{ puzzle: Puzzle; revealed: boolean }>()

const BLANK = '_'

const slots = computed(() => toSlots(puzzle))
const label = computed(() =>
  puzzle.word === '' ? t('word.notChosen') : t('word.label', { spelling: spellWord(puzzle, revealed) }),
)
</script>

<template>
  <div
    class="slots"
    :class="{ solved: slots.every(({ found }) => found), revealed }"
    role="img"
    :aria-label="label"
    :dir="directionOf(puzzle.word)"
    :style="{ '--length': slots.length }"
  >
    <span
      v-for="(slot, index) in slots"
      :key="index"
      :class="{ found: slot.found, partial: !slot.found && !revealed && slot.part }"
      :lang="wordLanguage(puzzle)"
      >{{ slotText(slot, revealed, puzzle.language) || BLANK }}</span
    >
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
    min-width: 1.12em;
    border-radius: 0.22em;
    background: var(--sunken);
  }

  .found {
    background: var(--tile-lit);
    box-shadow: 0 0.08em var(--tile-side);
    animation: placard 0.3s cubic-bezier(0.3, 1.8, 0.6, 1);
  }

  .partial {
    min-width: 2.24em;
    border-radius: 0.44em;
    font-size: 0.5em;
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
