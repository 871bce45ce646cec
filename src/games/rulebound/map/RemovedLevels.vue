<script setup lang="ts">
import { useToggle } from '@vueuse/core'
import { computed } from 'vue'
import { t } from '../text/game.ts'
import { groupBySet } from '#machines/rulebound/library.ts'
import type { NamedLevels } from '#machines/rulebound/own-levels.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import AppIcon from '#ui/AppIcon.vue'
import { CHEVRON, UNDO } from '#ui/icons.ts'
import LevelSet from './LevelSet.vue'
import PagedList from './PagedList.vue'
import { SETS_A_PAGE } from './pages.ts'

/** The levels that can be put back, folded away until they are wanted. */
const { levels } = defineProps<{ levels: readonly Level[] }>()
defineEmits<{ putBack: [NamedLevels] }>()

const [isOpen, toggle] = useToggle()

// Loose levels are listed latest first. A set keeps its own order, and is put back in it.
const sets = computed(() =>
  groupBySet(levels).map((set) => (set.name ? set : { ...set, levels: set.levels.toReversed() })),
)
</script>

<template>
  <div class="removed-levels">
    <button class="button fold" :aria-expanded="isOpen" @click="toggle()">
      <AppIcon :path="CHEVRON" />{{ t('own.removedLevels', { count: levels.length }) }}
    </button>
    <PagedList
      v-if="isOpen"
      v-slot="{ shown }"
      :items="sets"
      :page-size="SETS_A_PAGE"
      :start-at="0"
      :label="t('pages.sets', { count: sets.length })"
    >
      <LevelSet
        v-for="set in shown"
        :key="set.name ?? ''"
        :title="set.name ?? t('own.noSet')"
        :levels="set.levels"
      >
        <button
          v-if="set.name"
          class="button"
          :aria-label="t('own.restoreSetNamed', { name: set.name })"
          @click="$emit('putBack', { name: set.name, levels: set.levels })"
        >
          {{ t('own.restoreSet') }}
        </button>
        <template #actions="{ level }">
          <button
            class="put-back"
            :aria-label="t('own.restoreNamed', { name: level.name })"
            @click="$emit('putBack', { name: level.name, levels: [level] })"
          >
            <AppIcon :path="UNDO" />{{ t('own.restore') }}
          </button>
        </template>
      </LevelSet>
    </PagedList>
  </div>
</template>

<style scoped>
.removed-levels {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.7rem;
  padding-block-start: 0.9rem;
  border-block-start: 2px solid var(--sunken);
}

.fold {
  justify-self: start;

  svg {
    rotate: 90deg;
  }

  &[aria-expanded='true'] svg {
    rotate: -90deg;
  }
}

.put-back {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  font-size: 0.85rem;
}
</style>
