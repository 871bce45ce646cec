<script setup lang="ts">
import { t } from '../text/rooms.ts'
import { t as dialogs } from '../text/dialogs.ts'
import ModalDialog from '#ui/ModalDialog.vue'

const emit = defineEmits<{ accept: []; close: [] }>()
</script>

<template>
  <ModalDialog :title="t('invitation.question')" @close="emit('close')">
    <p>{{ t('invitation.warning') }}</p>
    <template #footer>
      <button class="button" autofocus @click="emit('close')">{{ dialogs('link.keep') }}</button>
      <button class="button primary" @click="emit('accept')">{{ dialogs('link.open') }}</button>
    </template>
  </ModalDialog>
</template>
