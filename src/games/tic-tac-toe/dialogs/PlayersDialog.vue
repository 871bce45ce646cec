<script setup lang="ts">
import { t as common } from '#locales/common.ts'
import { t } from '../text/dialogs.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useSettings } from './useSettings.ts'
import ChangeQuestion from './ChangeQuestion.vue'
import PlayerFields from './PlayerFields.vue'

const emit = defineEmits<{ close: [] }>()

const { settings, pending, configure, confirm, cancel } = useSettings()
</script>

<template>
  <ModalDialog :title="t('players.title')" @close="emit('close')">
    <PlayerFields
      id="players"
      :settings
      focuses-name
      @change-settings="configure"
      @submit.prevent="emit('close')"
    />
    <template #footer>
      <button class="button primary" form="players">{{ common('done') }}</button>
    </template>
  </ModalDialog>
  <ChangeQuestion v-if="pending" :changes="pending" @accept="confirm" @close="cancel" />
</template>
