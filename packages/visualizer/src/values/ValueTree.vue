<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { t } from '../text/panel.ts'
import VizButton from '../parts/VizButton.vue'
import { childAt, readShape, type Located } from './located.ts'
import ValueNode from './ValueNode.vue'

const { located } = defineProps<{ located: Located }>()

const PAGE = 50

const shown = shallowRef(PAGE)
const page = computed(() => {
  const shape = readShape(located)
  if (!shape) return { children: [], left: 0 }
  const length = Math.min(shape.size, shown.value)
  return {
    children: Array.from({ length }, (_, index) => childAt(located, shape, index)),
    left: shape.size - length,
  }
})
</script>

<template>
  <ul lang="en" dir="ltr">
    <ValueNode
      v-for="child in page.children"
      :key="child.name"
      v-slot="{ inside }"
      :name="child.name ?? ''"
      :located="child"
      ><ValueTree :located="inside"
    /></ValueNode>
    <li v-if="page.left > 0">
      <VizButton @click="shown += PAGE">{{ t('value.more', { count: page.left }) }}</VizButton>
    </li>
  </ul>
</template>
