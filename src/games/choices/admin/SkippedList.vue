<script setup lang="ts">
import { describeFault } from '../text/classroom.ts'
import { t } from '../text/teacher.ts'
import type { Skipped } from '#machines/choices/classroom.ts'

defineProps<{ skipped: Skipped[] }>()

const MOST_LISTED = 200
const MOST_UNFOLDED = 10
</script>

<template>
  <details v-if="skipped.length > 0" :open="skipped.length <= MOST_UNFOLDED" class="warn">
    <summary>{{ t('skipped.count', { count: skipped.length }) }}</summary>
    <p v-for="(entry, index) in skipped.slice(0, MOST_LISTED)" :key="index">
      {{ t('skipped.entry', { line: entry.line, reason: describeFault(entry) }) }}
    </p>
    <p v-if="skipped.length > MOST_LISTED">
      {{ t('skipped.more', { count: skipped.length - MOST_LISTED }) }}
    </p>
  </details>
</template>
