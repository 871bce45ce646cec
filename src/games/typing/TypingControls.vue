<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { t as quick } from '#locales/quick.ts'
import WordOptions from '#ui/words/WordOptions.vue'
import { useTyping } from './useTyping.ts'

defineEmits<{ start: [] }>()

const { snapshot, send, openDialog } = useTyping()

const startButton = useTemplateRef('startButton')
onMounted(() => startButton.value?.focus())
</script>

<template>
  <div v-if="snapshot.can({ type: 'START' })" class="row">
    <WordOptions
      :settings="snapshot.context.settings"
      @level="send({ type: 'CONFIGURE', settings: { level: $event } })"
      @words="openDialog('words')"
    />
    <button ref="startButton" class="button primary" @click="$emit('start')">{{ quick('start') }}</button>
  </div>
</template>

<style scoped>
.row {
  flex-wrap: wrap;

  > :deep(*) {
    max-width: 100%;
  }
}
</style>
