<script setup lang="ts">
import { shallowRef, useId } from 'vue'
import { t } from '../text/teacher.ts'
import { SET_NAME_LENGTH } from '#machines/choices/classroom.ts'
import { inputValue } from '#ui/input.ts'
import ModalDialog from '#ui/ModalDialog.vue'

const { name } = defineProps<{ name: string }>()
defineEmits<{ rename: [name: string]; cancel: [] }>()

const typed = shallowRef(name)
const formId = useId()
</script>

<template>
  <ModalDialog :title="t('renameOne', { name })" class="desk" @close="$emit('cancel')">
    <form :id="formId" @submit.prevent="$emit('rename', typed)">
      <label class="field">
        <span>{{ t('sets.name') }}</span>
        <input
          type="text"
          dir="auto"
          required
          autofocus
          :maxlength="SET_NAME_LENGTH"
          :value="typed"
          @input="typed = inputValue($event)"
        />
      </label>
    </form>
    <template #footer>
      <button class="button primary" :form="formId">{{ t('questionForm.save') }}</button>
    </template>
  </ModalDialog>
</template>
