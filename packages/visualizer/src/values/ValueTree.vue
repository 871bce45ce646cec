<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { t } from '../text/panel.ts'
import VizButton from '../parts/VizButton.vue'
import ValueNode from './ValueNode.vue'
import { readChildren, type Located } from './values.ts'

const { located } = defineProps<{ located: Located }>()

const PAGE = 50

const children = computed(() => [...(readChildren(located) ?? [])])
const shown = shallowRef(PAGE)
</script>

<template>
  <ul lang="en" dir="ltr">
    <ValueNode v-for="[name, child] in children.slice(0, shown)" :key="name" :name :located="child"
      ><ValueTree :located="child"
    /></ValueNode>
    <li v-if="children.length > shown">
      <VizButton @click="shown += PAGE">{{ t('value.more', { count: children.length - shown }) }}</VizButton>
    </li>
  </ul>
</template>
