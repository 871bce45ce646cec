<script setup lang="ts">
import { shallowRef, type Component } from 'vue'
import type { ComponentLoader } from './lazy.ts'

const { load } = defineProps<{ load: ComponentLoader }>()
const emit = defineEmits<{ failed: [] }>()

const view = shallowRef<Component>()
load().then(
  (module) => (view.value = module.default),
  () => emit('failed'),
)
</script>

<template>
  <component :is="view" v-if="view" />
</template>
