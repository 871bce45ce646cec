<script setup lang="ts">
import ModalDialog from '#ui/ModalDialog.vue'

export interface Confirmation {
  /** Also the name of the button that goes ahead. */
  title: string
  text: string
  work: () => Promise<string | void>
}

defineProps<{ confirmation: Confirmation }>()
const emit = defineEmits<{ close: []; confirm: [work: Confirmation['work']] }>()
</script>

<template>
  <ModalDialog :title="confirmation.title" class="phosphor" @close="emit('close')">
    <p>{{ confirmation.text }}</p>
    <template #footer>
      <button class="key" autofocus @click="emit('close')">Cancel</button>
      <button class="key main" @click="(emit('confirm', confirmation.work), emit('close'))">
        {{ confirmation.title }}
      </button>
    </template>
  </ModalDialog>
</template>
