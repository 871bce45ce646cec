<script setup lang="ts">
import { t } from '../text/table.ts'

defineProps<{ count?: number }>()
</script>

<template>
  <li class="ties">
    {{ t('score.ties') }} <strong :key="count">{{ count ?? '–' }}</strong>
  </li>
</template>
