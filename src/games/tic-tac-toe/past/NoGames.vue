<script setup lang="ts">
import { t } from '../text/past-games.ts'
import MarkCharacter from '#ui/MarkCharacter.vue'

/** `isFiltered` says that there are games, but that the filters let none through. */
defineProps<{ isFiltered: boolean }>()
defineEmits<{ showAll: []; play: [] }>()
</script>

<template>
  <div class="no-games">
    <div class="pair">
      <MarkCharacter mark="X" :expression="isFiltered ? 'thinking' : 'cheering'" />
      <MarkCharacter mark="O" :expression="isFiltered ? 'surprised' : 'smiling'" />
    </div>
    <h3>{{ t(isFiltered ? 'noMatch.title' : 'empty.title') }}</h3>
    <p>{{ t(isFiltered ? 'noMatch.text' : 'empty.text') }}</p>
    <button v-if="isFiltered" class="button primary" @click="$emit('showAll')">
      {{ t('filter.clear') }}
    </button>
    <button v-else class="button primary" @click="$emit('play')">{{ t('empty.play') }}</button>
  </div>
</template>

<style scoped>
.no-games {
  display: grid;
  place-content: safe center;
  justify-items: center;
  gap: min(0.7rem, 1.6vh);
  padding-block-end: 1.2rem;
  overflow-y: auto;
  text-align: center;
}

.pair {
  display: grid;
  grid-template-columns: repeat(2, min(6rem, 14vh));
  gap: 0.6rem;
}

p {
  max-width: 24rem;
  color: var(--ink-soft);
}
</style>
