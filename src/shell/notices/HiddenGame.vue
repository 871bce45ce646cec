<script setup lang="ts">
import { computed } from 'vue'
import { gameRoute, HOME } from '#games/registry.ts'
import { gameTitle } from '#games/titles.ts'
import { t } from '#locales/shell-menu.ts'
import AppIcon from '#ui/AppIcon.vue'
import { GRID } from '#ui/icons.ts'
import { useApp } from '../useApp.ts'

const { snapshot } = useApp()
const game = computed(() => gameTitle(snapshot.value.context.destination.game))
</script>

<template>
  <div class="centred">
    <svg class="toy-box" viewBox="0 0 120 90" aria-hidden="true">
      <circle cx="78" cy="30" r="13" fill="none" stroke="var(--cool)" stroke-width="9" />
      <path d="m30 17 25 20M52 14 33 40" stroke="var(--warm)" stroke-width="9" stroke-linecap="round" />
      <rect x="16" y="42" width="88" height="46" rx="10" fill="#54449f" />
      <rect x="10" y="36" width="100" height="16" rx="7" fill="#7563cc" />
      <rect x="52" y="45" width="16" height="17" rx="5" fill="var(--gold)" />
    </svg>
    <h2>{{ t('hidden.title', { game }) }}</h2>
    <p>{{ t('hidden.explanation') }}</p>
    <a class="button primary" :href="gameRoute(HOME)"><AppIcon :path="GRID" />{{ t('hidden.home') }}</a>
  </div>
</template>

<style scoped>
.toy-box {
  block-size: min(9rem, 24vh);
}

p {
  max-inline-size: 26rem;
  color: var(--ink-soft);
}

a {
  text-decoration: none;
}
</style>
