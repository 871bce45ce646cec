<script setup lang="ts">
import { loadedGames } from '#games/registry.ts'
import { describeError } from '#locales/describe/statistics.ts'
import { t } from '#locales/shell-dialogs.ts'
import type { TaskFailure } from '#machines/app/problems.ts'

defineProps<{ failure: TaskFailure }>()
</script>

<template>
  <p>{{ t(`statistics.failed.${failure.task}`, { cause: describeError(failure.error, loadedGames()) }) }}</p>
</template>
