<script setup lang="ts">
import WordListDialog from '#ui/words/WordListDialog.vue'
import { useTyping } from './useTyping.ts'

defineEmits<{ close: [] }>()

const { snapshot, send } = useTyping()
</script>

<template>
  <WordListDialog
    :settings="snapshot.context.settings"
    :is-round-under-way="snapshot.hasTag('unsaved')"
    @change="send({ type: 'CONFIGURE', settings: $event })"
    @close="$emit('close')"
  />
</template>
