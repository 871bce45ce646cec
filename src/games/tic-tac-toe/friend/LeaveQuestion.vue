<script setup lang="ts">
import { t } from '../text/friend.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useLiveMatch } from '../live/useLiveMatch.ts'

const emit = defineEmits<{ accept: []; close: [] }>()

const { room, ownMark } = useLiveMatch()
</script>

<template>
  <ModalDialog :title="t('leave.question')" @close="emit('close')">
    <slot />
    <p v-if="!ownMark">{{ t('leave.watching') }}</p>
    <p v-else>{{ t('leave.live') }} {{ room.code && t('leave.code', { code: room.code }) }}</p>
    <template #footer>
      <button class="button" autofocus @click="emit('close')">{{ t('leave.stay') }}</button>
      <button class="button primary" @click="emit('accept')">{{ t('leave.accept') }}</button>
    </template>
  </ModalDialog>
</template>
