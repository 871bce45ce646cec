<script setup lang="ts">
import { describeNotice, describeTeacherFailure } from '../text/describe/teacher.ts'
import { t } from '../text/teacher.ts'
import type { Status } from '#machines/choices/teacher/status.ts'

defineProps<{ status: Status; isBusy: boolean }>()
</script>

<template>
  <div class="request-status" :class="{ pinned: !isBusy && (status.failure || status.notice) }">
    <p v-if="status.failure" class="bad" role="alert">{{ describeTeacherFailure(status.failure) }}</p>
    <p class="dim" role="status">
      {{ isBusy ? t('working') : status.notice && describeNotice(status.notice) }}
    </p>
  </div>
</template>

<style scoped>
.request-status {
  min-height: 1.4em;

  /* A message stays in view however far the page has scrolled. */
  &.pinned {
    position: sticky;
    z-index: 1;
    top: -1rem;
    background: var(--surface);
    box-shadow: 0 0 0 0.3em var(--surface);
  }
}
</style>
