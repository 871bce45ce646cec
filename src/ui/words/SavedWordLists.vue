<script setup lang="ts">
import { computed, shallowRef, useId } from 'vue'
import { formatItems } from '#locales/describe/lists.ts'
import { t } from '#locales/word-lists.ts'
import { detectLanguage } from '#machines/core/alphabets.ts'
import { directionOf } from '#machines/core/letters.ts'
import type { SavedLists } from '#machines/core/savedLists.ts'
import AppIcon from '../AppIcon.vue'
import { BIN, UNDO } from '../icons.ts'

/** `inUse` is the id of the list that is being played with, which cannot be removed. */
const { lists, inUse, languages } = defineProps<{
  lists: SavedLists
  inUse: string
  languages?: Readonly<Record<string, string>>
}>()
const emit = defineEmits<{
  open: [words: readonly string[]]
  remove: [id: string]
  restore: [words: readonly string[]]
}>()

const WORDS_SHOWN = 6

/** A removed list keeps its row until the dialog closes, so that a slip can be undone. */
const removed = shallowRef<SavedLists>({})

const rows = computed(() =>
  Object.entries({ ...removed.value, ...lists })
    .map(([id, words]) => ({
      id,
      words,
      name: formatItems(words.slice(0, WORDS_SHOWN)),
      language: languages?.[id] ?? detectLanguage(words),
      isKept: id in lists,
    }))
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id)),
)

function removeOrRestore(id: string, words: readonly string[]): void {
  if (!(id in lists)) return emit('restore', words)
  removed.value = { ...removed.value, [id]: words }
  emit('remove', id)
}

const headingId = useId()
</script>

<template>
  <div v-if="rows.length > 0" class="field">
    <span :id="headingId">{{ t('saved.title') }}</span>
    <ul :aria-labelledby="headingId">
      <li v-for="{ id, words, name, language, isKept } in rows" :key="id">
        <button class="button list" :disabled="!isKept" @click="emit('open', words)">
          <bdi :lang="language" :dir="directionOf(words[0] ?? '')">{{ name }}</bdi>
          <small>{{ isKept ? t('saved.size', { count: words.length }) : t('saved.removed') }}</small>
        </button>
        <small v-if="id === inUse">{{ t('saved.inUse') }}</small>
        <button
          v-else
          class="button"
          :aria-label="t(isKept ? 'saved.remove' : 'saved.restore', { name })"
          @click="removeOrRestore(id, words)"
        >
          <AppIcon :path="isKept ? BIN : UNDO" />
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.6rem;
  padding: 0 0 0.3rem;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  text-align: center;
}

.list {
  justify-content: space-between;
  min-width: 0;

  &:disabled bdi {
    text-decoration: line-through;
  }
}

bdi {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

small {
  flex: none;
  font-weight: 400;
}
</style>
