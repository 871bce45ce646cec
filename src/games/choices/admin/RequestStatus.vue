<script setup lang="ts">
import { describeNotice, describeTeacherFailure } from '#locales/describe/teacher.ts'
import { t } from '#locales/teacher.ts'
import type { Status } from '#machines/choices/teacher/status.ts'

defineProps<{ status: Status; isBusy: boolean }>()
</script>

<template>
  <div class="request-status" :class="{ pinned: !isBusy && (status.failure || status.notice) }">
    <p v-if="status.failure" class="bad" role="alert">{{ describeTeacherFailure(status.failure) }}</p>
    <p class="warn" role="status">
      {{ isBusy ? t('working') : status.notice && describeNotice(status.notice) }}
    </p>
  </div>
</template>

<style scoped>
.request-status {
  min-height: 1.4em;
}
</style>
