<script setup lang="ts">
import { computed } from 'vue'
import { t as content } from '../text/content.ts'
import { t } from '../text/game.ts'
import { BUILT_IN_LEVELS, CHAPTERS, FIRST_LEVEL } from '#machines/rulebound/levels/index.ts'
import { splitAround } from '../sentence.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'
import LevelGrid from './LevelGrid.vue'
import OwnLevels from './OwnLevels.vue'

const { snapshot } = useRulebound()
const { score, ownLevels } = useProgress()

/** The focus starts on the open level's card, or on the first card if that level has none. */
const focusId = computed(() => {
  const { id } = snapshot.value.context.level
  return [...BUILT_IN_LEVELS, ...ownLevels.value].some((level) => level.id === id) ? id : FIRST_LEVEL.id
})
const credit = computed(() => splitAround((game) => t('map.credit', { game })))
</script>

<template>
  <div class="level-map">
    <header>
      <h2>{{ t('title') }}</h2>
      <p v-if="score">{{ t('levelsWon', score) }}</p>
    </header>
    <section v-for="{ id, levels } in CHAPTERS" :key="id">
      <h3>{{ content(`chapter.${id}`) }}</h3>
      <LevelGrid :levels :focus-id />
    </section>
    <OwnLevels :focus-id />
    <p class="credit">{{ credit.before }}<cite>Baba Is You</cite>{{ credit.after }}</p>
  </div>
</template>

<style scoped>
.level-map {
  position: absolute;
  inset: calc(var(--edge) + var(--control) + 0.4rem) 0 0;
  display: grid;
  grid-template-columns: minmax(0, 58rem);
  align-content: start;
  justify-content: center;
  gap: 1.1rem;
  padding: 0 calc(var(--edge) + 0.3rem) 1.5rem;
  overflow: auto;
  animation: appear 0.2s;

  > header {
    display: flex;
    align-items: baseline;
    gap: 1rem;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  > header p,
  .credit {
    color: var(--ink-soft);
  }

  .credit {
    font-size: 0.85rem;
  }
}
</style>
