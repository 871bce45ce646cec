<script setup lang="ts">
import { t } from '../text/daily.ts'
</script>

<template>
  <p class="small-print" role="alert">{{ t('notStored') }}</p>
</template>

<style scoped>
p {
  color: var(--danger);
}
</style>
