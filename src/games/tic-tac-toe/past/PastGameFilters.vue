<script setup lang="ts">
import { useId } from 'vue'
import { boardTitle } from '../text/describe/game.ts'
import { t } from '../text/past-games.ts'
import { t as game } from '../text/table.ts'
import { ENDINGS, type Choices, type Filter } from '#machines/tic-tac-toe/past/filter.ts'
import { LEVELS, type Level } from '#machines/tic-tac-toe/players.ts'

const { filter } = defineProps<{ filter: Filter; choices: Choices }>()
const emit = defineEmits<{ choose: [filter: Filter] }>()

const id = useId()

function choose(field: keyof Filter, event: Event): void {
  emit('choose', { ...filter, [field]: (event.target as HTMLSelectElement).value || undefined })
}

/** The top level has a different name on different boards. */
function levelTitle(level: Level): string {
  const name = game(`character.${level}`)
  if (level === 'best') return t('opponent.best', { name })
  return t('opponent.level', { name, level: game(`level.${level}`) })
}
</script>

<template>
  <div class="filters">
    <div>
      <label :for="`${id}-board`">{{ t('filter.board') }}</label>
      <select
        :id="`${id}-board`"
        class="button"
        :value="filter.board ?? ''"
        @change="choose('board', $event)"
      >
        <option value="">{{ t('filter.any') }}</option>
        <option v-for="board in choices.boards" :key="board" :value="board">{{ boardTitle(board) }}</option>
      </select>
    </div>
    <div>
      <label :for="`${id}-opponent`">{{ t('filter.opponent') }}</label>
      <select
        :id="`${id}-opponent`"
        class="button"
        :value="filter.opponent ?? ''"
        @change="choose('opponent', $event)"
      >
        <option value="">{{ t('filter.any') }}</option>
        <optgroup :label="t('opponent.computers')">
          <option value="computer">{{ t('opponent.computer') }}</option>
          <option v-for="level in LEVELS" :key="level" :value="level">{{ levelTitle(level) }}</option>
        </optgroup>
        <optgroup :label="t('opponent.people')">
          <option value="friend">{{ t('opponent.friend') }}</option>
          <option v-for="name in choices.names" :key="name" :value="`:${name}`">{{ name }}</option>
        </optgroup>
      </select>
    </div>
    <div>
      <label :for="`${id}-ending`">{{ t('filter.ending') }}</label>
      <select
        :id="`${id}-ending`"
        class="button"
        :value="filter.ending ?? ''"
        @change="choose('ending', $event)"
      >
        <option value="">{{ t('filter.any') }}</option>
        <option v-for="ending in ENDINGS" :key="ending" :value="ending">{{ t(`ending.${ending}`) }}</option>
      </select>
    </div>
  </div>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.5rem;
}

label {
  display: block;
  padding: 0 0.3rem 0.2rem;
  color: var(--ink-soft);
  font-size: 0.85rem;
}

select {
  display: block;
  width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;

  @media (width < 24rem) {
    padding-inline-start: 0.5em;
    font-size: 0.9rem;
  }
}
</style>
