<script setup lang="ts">
import { t } from '#locales/common.ts'
import ModalDialog from '#ui/ModalDialog.vue'

/** The title is also the name of the button that goes ahead. */
defineProps<{ title: string; text: string; canConfirm: boolean; cancelLabel?: string }>()
defineEmits<{ confirm: []; cancel: [] }>()
</script>

<template>
  <ModalDialog :title class="desk" @close="$emit('cancel')">
    <p>{{ text }}</p>
    <slot />
    <template #footer>
      <button class="button" autofocus @click="$emit('cancel')">{{ cancelLabel ?? t('cancel') }}</button>
      <button class="button primary" :aria-disabled="!canConfirm" @click="$emit('confirm')">
        {{ title }}
      </button>
    </template>
  </ModalDialog>
</template>
