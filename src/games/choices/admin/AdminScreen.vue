<script setup lang="ts">
import { onMounted, onUnmounted, shallowRef, useTemplateRef } from 'vue'
import type { User } from '#machines/choices/classroom.ts'
import ImportPage from './ImportPage.vue'
import PupilsPage from './PupilsPage.vue'
import QuestionsPage from './QuestionsPage.vue'
import ReportPage from './ReportPage.vue'
import { EXPIRED } from './task.ts'

defineProps<{ user: User }>()
const emit = defineEmits<{ expired: [] }>()

const PAGES = ['Questions', 'Import', 'Pupils', 'Report'] as const
const page = shallowRef<(typeof PAGES)[number]>('Questions')

const tabs = useTemplateRef('tabs')
const expire = (): void => emit('expired')
onMounted(() => {
  tabs.value?.querySelector('button')?.focus()
  addEventListener(EXPIRED, expire)
})
onUnmounted(() => removeEventListener(EXPIRED, expire))
</script>

<template>
  <div class="screen admin" tabindex="-1">
    <h2 class="unseen">Admin</h2>
    <nav ref="tabs" class="bar" aria-label="Admin">
      <button
        v-for="each in PAGES"
        :key="each"
        class="key"
        :aria-current="each === page"
        @click="page = each"
      >
        {{ each }}
      </button>
    </nav>
    <QuestionsPage v-if="page === 'Questions'" />
    <ImportPage v-else-if="page === 'Import'" />
    <ReportPage v-else-if="page === 'Report'" />
    <PupilsPage v-else :user />
  </div>
</template>

<style src="./admin.css" />
