<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { t } from '#locales/teacher.ts'
import { provideFocusFallback } from './focus.ts'
import ImportPage from './ImportPage.vue'
import PupilsPage from './PupilsPage.vue'
import QuestionsPage from './QuestionsPage.vue'
import ReportPage from './ReportPage.vue'
import { useTeacher } from './useTeacher.ts'

const TABS = [
  { page: 'questions', type: 'QUESTIONS' },
  { page: 'import', type: 'IMPORT' },
  { page: 'pupils', type: 'PUPILS' },
  { page: 'report', type: 'REPORT' },
] as const

const { snapshot, send } = useTeacher()

provideFocusFallback(useTemplateRef('screen'))
const tabs = useTemplateRef('tabs')
onMounted(() => tabs.value?.querySelector('button')?.focus())
</script>

<template>
  <div ref="screen" class="screen admin" tabindex="-1">
    <h2 class="unseen">{{ t('title') }}</h2>
    <nav ref="tabs" class="bar" :aria-label="t('title')">
      <button
        v-for="{ page, type } in TABS"
        :key="page"
        class="key"
        :aria-current="snapshot.matches(page)"
        @click="send({ type })"
      >
        {{ t(`pages.${page}`) }}
      </button>
    </nav>
    <QuestionsPage v-if="snapshot.matches('questions')" />
    <ImportPage v-else-if="snapshot.matches('import')" />
    <PupilsPage v-else-if="snapshot.matches('pupils')" />
    <ReportPage v-else-if="snapshot.matches('report')" />
  </div>
</template>

<style src="./admin.css" />

<style scoped>
nav .key {
  flex: 1;
  padding-inline: 0.2em;
}
</style>
