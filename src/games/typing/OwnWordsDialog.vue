<script setup lang="ts">
import WordListDialog from '#ui/quick/WordListDialog.vue'
import { useTyping } from './useTyping.ts'

defineEmits<{ close: [] }>()

const { snapshot, send } = useTyping()
</script>

<template>
  <WordListDialog
    :words="snapshot.context.settings.words"
    @change="send({ type: 'CONFIGURE', settings: { words: $event } })"
    @close="$emit('close')"
  />
</template>
