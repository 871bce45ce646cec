<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t } from '#locales/shell.ts'
import AppIcon from '#ui/AppIcon.vue'
import { CHART, DICE, MENU } from '#ui/icons.ts'
import { useApp } from './useApp.ts'

defineEmits<{ menu: [event: Event] }>()

const { snapshot, send } = useApp()
const hasUpdate = computed(() => snapshot.value.matches({ update: 'waiting' }))
const isMenuOpen = computed(() => snapshot.value.matches({ overlay: 'menu' }))

const chartButton = useTemplateRef('chartButton')
defineExpose({ focusChartButton: () => chartButton.value?.focus() })
</script>

<template>
  <div class="tools">
    <button class="button games" :aria-label="t('menu.moreGames')" @click="send({ type: 'OPEN_GAMES' })">
      <AppIcon :path="DICE" /><span>{{ t('menu.moreGames') }}</span>
    </button>
    <button
      ref="chartButton"
      class="button"
      :aria-label="t('menu.statechart')"
      :aria-expanded="snapshot.matches({ panel: 'shown' })"
      @click="send({ type: 'TOGGLE_CHART' })"
    >
      <AppIcon :path="CHART" /><span>{{ t('menu.statechart') }}</span>
    </button>
    <button
      class="button"
      :class="{ badged: hasUpdate }"
      :aria-label="t('menu.title')"
      aria-haspopup="menu"
      :aria-expanded="isMenuOpen"
      :aria-controls="isMenuOpen ? 'menu' : undefined"
      @click="$emit('menu', $event)"
      @keydown.down="$emit('menu', $event)"
    >
      <AppIcon :path="MENU" /><span>{{ t('menu.title') }}</span>
    </button>
  </div>
</template>

<style>
@layer shell {
  .tools {
    position: absolute;
    z-index: 3;
    top: var(--edge);
    inset-inline-end: var(--edge);
    display: flex;
    gap: clamp(0.25rem, 4cqmin - 0.6rem, 0.5rem);

    @container stage (width >= 68rem) and (aspect-ratio >= 5 / 4) {
      .games {
        position: absolute;
        top: calc(100cqh - 2 * var(--edge) - var(--control));
        inset-inline-end: 0;
      }
    }

    .badged::after {
      content: '';
      position: absolute;
      top: -0.2rem;
      inset-inline-end: -0.2rem;
      padding: 0.4rem;
      border-radius: 50%;
      background: var(--warm);
    }

    @container stage (width < 68rem) or (aspect-ratio < 5 / 4) {
      .button {
        padding: 0;
      }

      span {
        display: none;
      }
    }
  }
}
</style>
