<script setup lang="ts">
import { t } from '#locales/tic-tac-toe.ts'

defineProps<{ count: number }>()
</script>

<template>
  <li class="ties">
    {{ t('score.ties') }} <strong :key="count">{{ count }}</strong>
  </li>
</template>
