<script setup lang="ts">
import WordListDialog from '#ui/quick/WordListDialog.vue'
import { useHangman } from './useHangman.ts'

defineEmits<{ close: [] }>()

const { snapshot, send } = useHangman()
</script>

<template>
  <WordListDialog
    :words="snapshot.context.settings.words"
    @change="send({ type: 'CONFIGURE', settings: { words: $event } })"
    @close="$emit('close')"
  />
</template>
