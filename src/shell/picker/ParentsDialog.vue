<script setup lang="ts">
import { computed } from 'vue'
import { t as common } from '#locales/common.ts'
import { t } from '#locales/picker.ts'
import { canBeHidden } from '#machines/app/preferences.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useApp } from '../useApp.ts'
import { listCards, type ListedCard } from './cards.ts'

defineEmits<{ close: [] }>()

const { snapshot, send } = useApp()
const cards = computed(() => listCards().filter(({ game }) => canBeHidden(game)))
const hidden = computed(() => snapshot.value.context.preferences.hiddenGames ?? [])

function toggle({ game }: ListedCard): void {
  const others = hidden.value.filter((id) => id !== game)
  const hiddenGames = hidden.value.includes(game) ? others : [...others, game]
  send({ type: 'PREFER', preferences: { hiddenGames } })
}
</script>

<template>
  <ModalDialog :title="t('parents.title')" wide @close="$emit('close')">
    <p>{{ t('parents.explanation') }}</p>
    <div class="games">
      <label v-for="card in cards" :key="card.address">
        <svg viewBox="30 0 100 100" aria-hidden="true"><component :is="card.art" /></svg>
        <span>
          <strong>{{ card.title }}</strong> <small>{{ t('age', { age: card.age }) }}</small>
          <small class="note">{{ card.noteForParents ?? card.blurb }}</small>
        </span>
        <input type="checkbox" role="switch" :checked="!hidden.includes(card.game)" @change="toggle(card)" />
      </label>
    </div>
    <template #footer>
      <button class="button primary" @click="send({ type: 'OPEN_GAMES' })">{{ common('done') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  gap: 0.5rem;
}

label {
  display: grid;
  grid-template-columns: 3rem 1fr auto;
  align-items: center;
  gap: 0.6rem;
  padding: 0.5rem;
  border-radius: 1rem;
  background: var(--sunken);
  line-height: 1.2;
  cursor: pointer;
}

svg {
  border-radius: 0.7rem;
}

/* Lettering would be too small to read in a picture of this size. */
svg :deep(text) {
  display: none;
}

label:not(:has(:checked)) svg {
  filter: grayscale(1) opacity(0.5);
}

small {
  color: var(--ink-soft);
  font-size: 0.82rem;
  white-space: nowrap;
}

.note {
  display: block;
  white-space: normal;
}
</style>
