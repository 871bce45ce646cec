<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { takeFile } from './upload.ts'

defineProps<{ label: string; isMain?: boolean }>()
const emit = defineEmits<{ choose: [file: File] }>()

const picker = useTemplateRef('picker')

function choose(event: Event): void {
  const file = takeFile(event)
  if (file) emit('choose', file)
}
</script>

<template>
  <button type="button" class="button" :class="{ primary: isMain }" @click="picker?.click()">
    {{ label }}
  </button>
  <input ref="picker" type="file" hidden @change="choose" />
</template>
