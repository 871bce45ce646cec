<script setup lang="ts">
import { t } from '../text/friend.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useLiveMatch } from '../live/useLiveMatch.ts'

const emit = defineEmits<{ accept: []; close: [] }>()

const { room } = useLiveMatch()
</script>

<template>
  <ModalDialog :title="t('leave.question')" @close="emit('close')">
    <slot />
    <p>{{ t('leave.live') }} {{ room.code && t('leave.code', { code: room.code }) }}</p>
    <template #footer>
      <button class="button" autofocus @click="emit('close')">{{ t('leave.stay') }}</button>
      <button class="button primary" @click="emit('accept')">{{ t('leave.accept') }}</button>
    </template>
  </ModalDialog>
</template>
