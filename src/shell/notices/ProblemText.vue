<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { loadedGames } from '#games/registry.ts'
import { describeGameError } from '#locales/describe/shell.ts'
import { t } from '#locales/shell-menu.ts'
import type { Problem } from '#machines/app/problems.ts'

const StatisticsFailure = defineAsyncComponent(() => import('../StatisticsFailure.vue'))

defineProps<{ problem: Problem }>()
</script>

<template>
  <StatisticsFailure v-if="problem.code === 'taskFailed'" :failure="problem" />
  <p v-else-if="problem.code === 'badLink'">
    {{ t('problem.badLink', { cause: describeGameError(problem.error, loadedGames()) }) }}
  </p>
  <p v-else-if="problem.code === 'linkNote'">{{ problem.describe() }}</p>
  <p v-else-if="problem.code !== 'loadFailed'">{{ t(`problem.${problem.code}`, problem) }}</p>
</template>
