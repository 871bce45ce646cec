<script setup lang="ts">
import { computed } from 'vue'

/** A sentence with a person's name in it. The name keeps its own writing direction, and is cut short if it must be. */
const { sentence } = defineProps<{ name: string; sentence: (name: string) => string }>()

const GAP = '\ufffc'
const parts = computed(() => sentence(GAP).split(GAP))
</script>

<template>
  <template v-for="(part, index) in parts" :key="index">
    <bdi v-if="index > 0" class="clip">{{ name }}</bdi>
    <span v-if="part">{{ part }}</span>
  </template>
</template>
