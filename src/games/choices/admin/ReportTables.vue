<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/teacher.ts'
import type { Report } from '#machines/choices/classroom.ts'
import AccuracyChart from './AccuracyChart.vue'

const { report } = defineProps<{ report: Report; className: string }>()

const questions = computed(() =>
  report.questions.map((row) => ({ ...row, note: row.isRetired ? t('report.retired') : '' })),
)
const pupils = computed(() =>
  report.pupils.map((row) => ({
    ...row,
    note: [row.className, row.best && t('report.best', { score: row.best })].filter(Boolean).join(' · '),
  })),
)
</script>

<template>
  <div class="stack printed">
    <h3 class="title">
      <bdi>{{ className || t('report.allClasses') }}</bdi>
    </h3>
    <p class="dim">{{ t(report.topics.length > 0 ? 'report.order' : 'report.none') }}</p>
    <AccuracyChart v-if="report.topics.length > 0" by="topic" :rows="report.topics" />
    <AccuracyChart v-if="pupils.length > 0" by="pupil" :rows="pupils" />
    <AccuracyChart v-if="questions.length > 0" by="question" :rows="questions" />
  </div>
</template>

<style scoped>
.title {
  font-size: 1.5em;
}
</style>
