<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { t } from '#locales/visualizer-old.ts'
import type { ChartState } from './chart.ts'
import StateList from './StateList.vue'

const { active } = defineProps<{ chart: ChartState; active: string[]; taken: string[] }>()

// Follows the active state by scrolling this list alone: the board must stay where it is.
const outline = useTemplateRef('outline')
watchPostEffect(() => {
  const current =
    active.length > 0 ? outline.value?.querySelectorAll<HTMLElement>('.leaf[aria-current]') : undefined
  const only = current?.length === 1 ? current[0] : undefined
  if (only)
    outline.value?.scrollTo({ top: only.offsetTop - (outline.value.clientHeight - only.offsetHeight) / 2 })
})
</script>

<template>
  <div ref="outline" class="outline" role="group" :aria-label="t('states.label')" tabindex="0">
    <StateList :states="[chart]" :active :taken />
  </div>
</template>

<style>
@layer shell {
  .outline {
    position: relative;
    overflow: auto;
  }
}
</style>
