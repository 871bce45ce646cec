<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue'
import { t } from '../text/diagram.ts'
import type { ChartState } from '../chart/model.ts'
import ListedState from './ListedState.vue'
import { useMarks } from './marks.ts'

defineProps<{ chart: ChartState; hasDetails: boolean }>()
const { marks } = useMarks()
const list = useTemplateRef('list')

/** Scrolls this list alone, because the page around it must stay where it is. */
function follow(paths: string[]): void {
  const leaves = [...(list.value?.querySelectorAll<HTMLElement>('.leaf[aria-current]') ?? [])]
  const leaf = leaves.find(({ dataset }) => paths.includes(dataset.stateId ?? ''))
  if (leaf) list.value?.scrollTo({ top: leaf.offsetTop - (list.value.clientHeight - leaf.offsetHeight) / 2 })
}

onMounted(() => follow(marks.active))
watch(
  () => marks.active,
  (now, before) => follow(now.filter((path) => !before.includes(path))),
  { flush: 'post' },
)
</script>

<template>
  <div ref="list" class="list" role="group" :aria-label="t('list.label')">
    <slot />
    <ul>
      <ListedState :state="chart" :has-details />
    </ul>
  </div>
</template>

<style scoped>
.list {
  position: absolute;
  inset: 0;
  padding: 6px;
  overflow: auto;
  overflow-wrap: anywhere;
}
</style>
