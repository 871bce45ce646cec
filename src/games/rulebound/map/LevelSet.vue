<script setup lang="ts">
import { t } from '../text/game.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import LevelGrid from './LevelGrid.vue'
import PagedList from './PagedList.vue'
import { LEVELS_A_PAGE } from './pages.ts'

/** One group of the player's own levels. The default slot goes beside its title, and `actions` under each level. */
defineProps<{ title: string; levels: readonly Level[]; focusId?: string }>()
</script>

<template>
  <div class="level-set">
    <header>
      <h4>
        <bdi>{{ title }}</bdi>
      </h4>
      <slot />
    </header>
    <PagedList
      v-slot="{ shown }"
      :items="levels"
      :page-size="LEVELS_A_PAGE"
      :start-at="levels.findIndex(({ id }) => id === focusId)"
      :label="t('pages.levels', { count: levels.length })"
    >
      <LevelGrid v-slot="{ level }" :levels="shown" :focus-id>
        <div class="level-actions"><slot name="actions" :level /></div>
      </LevelGrid>
    </PagedList>
  </div>
</template>

<style scoped>
.level-set {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }

  h4 {
    flex: 1;
    margin: 0;
  }
}

.level-actions {
  display: flex;
  margin-top: 0.3rem;
}

.level-actions :deep(button) {
  flex: 1;
  height: var(--control);
  border-radius: var(--radius);
  color: var(--ink-soft);
  background: none;
  cursor: pointer;
}

.level-actions :deep(button:hover) {
  background: var(--sunken);
}
</style>
