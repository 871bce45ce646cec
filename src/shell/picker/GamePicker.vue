<script setup lang="ts">
import { computed } from 'vue'
import { loadedGame } from '#games/registry.ts'
import { t } from '#locales/picker.ts'
import { t as shell } from '#locales/shell.ts'
import { isHidden } from '#machines/app/preferences.ts'
import AppIcon from '#ui/AppIcon.vue'
import { PEOPLE } from '#ui/icons.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useApp } from '../useApp.ts'
import { listCards } from './cards.ts'
import GameCard from './GameCard.vue'

const emit = defineEmits<{ close: [] }>()

const { snapshot, send } = useApp()
const cards = computed(() =>
  listCards().filter(({ game }) => !isHidden(snapshot.value.context.preferences, game)),
)

const current = computed(() => {
  const { game, destination } = snapshot.value.context
  const variant = game && loadedGame(game.id).variant?.(game.actor.getSnapshot())
  const own = cards.value.filter((card) => card.game === destination.game)
  return own.find((card) => card.variant === variant) ?? own[0]
})
</script>

<template>
  <ModalDialog :title="shell('menu.moreGames')" class="picker" @close="emit('close')">
    <ul>
      <li v-for="card in cards" :key="card.address">
        <GameCard :card :is-current="card === current" @click="emit('close')" />
      </li>
      <li class="parents">
        <button @click="send({ type: 'OPEN_PARENTS' })">
          <AppIcon :path="PEOPLE" />{{ t('parents.title') }}
        </button>
      </li>
    </ul>
  </ModalDialog>
</template>

<style>
@layer shell {
  .picker {
    inline-size: min(54rem, 100vw - 1.5rem);

    ul {
      display: grid;
      grid-template-columns: repeat(5, minmax(0, 1fr));
      gap: min(0.9rem, 3vmin) min(0.8rem, 2.2vmin);
      padding: 0;
      list-style: none;
    }

    li {
      display: flex;
    }

    .parents button {
      display: flex;
      flex: 1;
      flex-flow: column;
      align-items: center;
      justify-content: center;
      gap: 0.4rem;
      min-block-size: var(--control);
      border: 0.12rem dashed var(--ink-soft);
      border-radius: 1rem;
      color: var(--ink-soft);
      background: none;
      font-weight: 500;
      cursor: pointer;

      &:hover {
        background: var(--sunken);
      }
    }

    @media (width < 38em) {
      ul {
        grid-template-columns: repeat(3, minmax(0, 1fr));
      }

      .parents {
        grid-column: 1 / -1;

        button {
          flex-flow: row;
        }
      }
    }
  }
}
</style>
