<script setup lang="ts">
import { t as common } from '#locales/common.ts'
import { t } from '../text/dialogs.ts'
import { formatLink } from '#machines/tic-tac-toe/link.ts'
import CopiedLink from '#ui/CopiedLink.vue'
import ModalDialog from '#ui/ModalDialog.vue'
import { useTicTacToe } from '../useTicTacToe.ts'

const emit = defineEmits<{ close: [] }>()

const route = `#/?${formatLink(useTicTacToe().snapshot.value.context)}`
</script>

<template>
  <ModalDialog :title="t('link.title')" @close="emit('close')">
    <p>{{ t('link.explanation') }}</p>
    <CopiedLink :route />
    <template #footer
      ><button class="button primary" @click="emit('close')">{{ common('done') }}</button></template
    >
  </ModalDialog>
</template>
