<script setup lang="ts">
import { t } from '../text/game.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import AppIcon from '#ui/AppIcon.vue'
import { BIN, PENCIL } from '#ui/icons.ts'
import LevelGrid from './LevelGrid.vue'
import PagedList from './PagedList.vue'

const PAGE_SIZE = 24

/** One group of the player's own levels. The slot goes beside its title. */
defineProps<{ title: string; levels: readonly Level[]; focusId: string }>()
defineEmits<{ edit: [level: Level]; remove: [level: Level] }>()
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
      :page-size="PAGE_SIZE"
      :start-at="levels.findIndex(({ id }) => id === focusId)"
      :label="t('pages.levels', { count: levels.length })"
    >
      <LevelGrid v-slot="{ level }" :levels="shown" :focus-id>
        <div class="level-actions">
          <button :aria-label="t('own.edit', { name: level.name })" @click="$emit('edit', level)">
            <AppIcon :path="PENCIL" />
          </button>
          <button :aria-label="t('own.remove', { name: level.name })" @click="$emit('remove', level)">
            <AppIcon :path="BIN" />
          </button>
        </div>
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

  .level-actions {
    display: flex;
    margin-top: 0.3rem;

    button {
      flex: 1;
      height: 2.2rem;
      border-radius: var(--radius);
      color: var(--ink-soft);
      background: none;
      cursor: pointer;

      &:hover {
        background: var(--sunken);
      }
    }
  }
}
</style>
