<script setup lang="ts">
import { t as common } from '#locales/common.ts'
import { t } from '../text/dialogs.ts'
import { formatPosition } from '#machines/tic-tac-toe/position.ts'
import { formatAddress } from '#machines/tic-tac-toe/screens/address.ts'
import CopiedLink from '#ui/CopiedLink.vue'
import ModalDialog from '#ui/ModalDialog.vue'
import { useRoundInView } from '../useRoundInView.ts'
import { useScreens } from '../useTicTacToe.ts'

const emit = defineEmits<{ close: [] }>()

const { address } = useScreens().snapshot.value.context
const isPuzzle = address.screen === 'daily'
const route = `#/?${isPuzzle ? formatAddress(address) : formatPosition(useRoundInView())}`
</script>

<template>
  <ModalDialog :title="t('link.title')" @close="emit('close')">
    <p v-if="!isPuzzle">{{ t('link.explanation') }}</p>
    <CopiedLink :route />
    <template #footer
      ><button class="button primary" @click="emit('close')">{{ common('done') }}</button></template
    >
  </ModalDialog>
</template>
