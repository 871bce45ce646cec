<script setup lang="ts">
import { t } from '#locales/common.ts'
import { formatNumber } from '#locales/i18n.ts'

defineProps<{ count: number }>()
</script>

<template>
  <p>
    <span>{{ t('gamesPlayed.label') }}</span> <strong>{{ formatNumber(count) }}</strong>
  </p>
  <p v-if="count === 0">{{ t('gamesPlayed.none') }}</p>
</template>

<style scoped>
strong {
  margin-inline-start: 0.3em;
  font-size: 1.8rem;
  line-height: 1;
}
</style>
