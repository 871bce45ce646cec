<script setup lang="ts">
import WordListDialog from '#ui/words/WordListDialog.vue'
import { useHangman } from './useHangman.ts'

defineEmits<{ close: [] }>()

const { snapshot, send } = useHangman()
</script>

<template>
  <WordListDialog
    :settings="snapshot.context.settings"
    :is-round-under-way="snapshot.matches('guessing')"
    @change="send({ type: 'CONFIGURE', settings: $event })"
    @close="$emit('close')"
  />
</template>
