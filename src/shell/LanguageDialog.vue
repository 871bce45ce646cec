<script setup lang="ts">
import { t } from '#locales/language-dialog.ts'
import { TAGS } from '#locales/languages/index.ts'
import { t as menu } from '#locales/shell-menu.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useApp } from './useApp.ts'

const emit = defineEmits<{ close: [] }>()

const { snapshot, send } = useApp()

/** Each language is named in its own words, so that it can be found from any other. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1)
}

const isChosen = (tag: string): boolean => tag === (snapshot.value.context.preferences.language ?? '')

function choose(language: string): void {
  send({ type: 'PREFER', preferences: { language } })
  emit('close')
}
</script>

<template>
  <ModalDialog :title="menu('menu.language')" @close="emit('close')">
    <div class="languages">
      <button
        v-for="tag in [...TAGS, '']"
        :key="tag"
        class="button"
        :class="{ primary: isChosen(tag) }"
        :lang="tag || undefined"
        :aria-pressed="isChosen(tag)"
        :autofocus="isChosen(tag)"
        @click="choose(tag)"
      >
        {{ tag ? ownName(tag) : t('automatic') }}
      </button>
    </div>
    <p>{{ t('note') }}</p>
  </ModalDialog>
</template>

<style scoped>
.languages {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.7rem 0.6rem;

  :last-child {
    grid-column: 1 / -1;
  }
}

p {
  color: var(--ink-soft);
  font-size: 0.85rem;
}
</style>
