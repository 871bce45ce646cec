<script setup lang="ts">
import { shallowRef } from 'vue'
import VizButton from '../parts/VizButton.vue'
import { t } from '../text/values.ts'

defineProps<{ text: string }>()

const PAGE = 2000

const shown = shallowRef(PAGE)
</script>

<template>
  <pre>{{ text.slice(0, shown) }}</pre>
  <VizButton v-if="text.length > shown" @click="shown *= 4">{{
    t('moreText', { count: text.length - shown })
  }}</VizButton>
</template>

<style scoped>
pre {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
