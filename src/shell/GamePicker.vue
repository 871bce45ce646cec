<script setup lang="ts">
import type { Component } from 'vue'
import { GAME_IDS, gameRoute } from '#games/registry.ts'
import { t } from '#locales/shell.ts'
import ModalDialog from '#ui/ModalDialog.vue'

defineProps<{ current?: string }>()
const emit = defineEmits<{ close: [] }>()

const ART = import.meta.glob<Component>('../games/*/CardArt.vue', { eager: true, import: 'default' })
</script>

<template>
  <ModalDialog :title="t('menu.moreGames')" wide class="picker" @close="emit('close')">
    <ul>
      <li v-for="id in GAME_IDS" :key="id">
        <a :href="gameRoute(id)" :aria-current="id === current ? 'page' : undefined" @click="emit('close')">
          <svg viewBox="0 0 160 100" aria-hidden="true">
            <component :is="ART[`../games/${id}/CardArt.vue`]" />
          </svg>
          <strong>{{ t(`games.${id}.title`) }}</strong> <span>{{ t(`games.${id}.blurb`) }}</span>
        </a>
      </li>
    </ul>
  </ModalDialog>
</template>

<style>
@layer shell {
  .picker {
    ul {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.8rem;
      padding: 0;
      list-style: none;
    }

    li {
      display: flex;
      width: calc((100% - (var(--across) - 1) * 0.81rem) / var(--across));
      --across: 4;

      @media (width < 44em) {
        --across: 3;
      }

      @media (width < 32em) {
        --across: 2;
      }

      @media (height < 30em) and (width >= 38em) {
        --across: 4;
      }
    }

    a {
      display: grid;
      flex: 1;
      align-content: start;
      padding-bottom: 0.6rem;
      overflow: hidden;
      border-radius: 1rem;
      color: inherit;
      background: var(--tile);
      box-shadow: 0 0.25rem var(--tile-side);
      text-align: center;
      text-decoration: none;
      transition: translate 0.1s;

      &:hover {
        translate: 0 -0.2rem;
      }

      &[aria-current] {
        box-shadow:
          0 0 0 0.16rem var(--accent),
          0 0.25rem 0 0.16rem var(--accent-side);
      }

      > svg {
        margin-bottom: 0.45rem;
      }

      span {
        padding: 0 0.4rem;
        font-size: 0.82rem;
      }
    }
  }
}
</style>
