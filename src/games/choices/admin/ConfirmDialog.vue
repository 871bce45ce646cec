<script setup lang="ts">
import { t } from '#locales/common.ts'
import ModalDialog from '#ui/ModalDialog.vue'

/** The title is also the name of the button that goes ahead. */
defineProps<{ title: string; text: string; canConfirm: boolean }>()
defineEmits<{ confirm: []; cancel: [] }>()
</script>

<template>
  <ModalDialog :title class="phosphor" @close="$emit('cancel')">
    <p>{{ text }}</p>
    <template #footer>
      <button class="key" autofocus @click="$emit('cancel')">{{ t('cancel') }}</button>
      <button class="key main" :aria-disabled="!canConfirm" @click="$emit('confirm')">{{ title }}</button>
    </template>
  </ModalDialog>
</template>
