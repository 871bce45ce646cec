<script setup lang="ts">
import { computed } from 'vue'
import { findAim } from '#machines/typing/rules/round.ts'
import {
  fallingWords,
  LIVES,
  livesLeft,
  ROWS,
  rowsFallen,
  type FallingWord,
} from '#machines/typing/rules/sky.ts'
import FallingWords from './FallingWords.vue'
import SkyBackdrop from './SkyBackdrop.vue'
import { useTyping } from './useTyping.ts'

defineEmits<{ press: [] }>()

const { snapshot } = useTyping()
const round = computed(() => snapshot.value.context)
const lives = computed(() => livesLeft(round.value))

/** This stays the same array until a word comes or goes, so the words are not rendered again on every frame. */
const words = computed<FallingWord[]>((before) => {
  const now = snapshot.value.matches('running') ? fallingWords(round.value) : []
  return before && JSON.stringify(before) === JSON.stringify(now) ? before : now
})

const aim = computed(() => findAim(round.value))

const lastPopped = computed(() => {
  const index = round.value.popped.at(-1)
  return index === undefined ? undefined : round.value.drops[index]
})
</script>

<template>
  <div class="sky slab" dir="ltr" :style="{ '--rows': ROWS }" @mousedown.prevent="$emit('press')">
    <SkyBackdrop :downpour="snapshot.matches({ running: 'downpour' })" />
    <div class="sheet-of-words" :style="{ translate: `0 ${(100 * rowsFallen(round)) / (ROWS + 1)}%` }">
      <FallingWords
        :words
        :target="aim?.word.index"
        :letters-typed="aim?.letters ?? 0"
        :language="round.language"
        :popped="lastPopped"
      />
    </div>
    <i v-if="lives < LIVES" :key="lives" class="ouch" />
  </div>
  <p class="unseen" aria-live="polite" :lang="round.language">{{ words[0]?.word }}</p>
</template>

<style scoped>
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

@keyframes ouch {
  from {
    opacity: 1;
  }
}
</style>
