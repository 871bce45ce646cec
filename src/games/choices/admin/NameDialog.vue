<script setup lang="ts">
import { shallowRef, useId } from 'vue'
import { t } from '../text/teacher.ts'
import { inputValue } from '#ui/input.ts'
import ModalDialog from '#ui/ModalDialog.vue'

const { name } = defineProps<{ name: string; label: string; mostCharacters: number }>()
defineEmits<{ rename: [name: string]; cancel: [] }>()

const typed = shallowRef(name)
const formId = useId()
</script>

<template>
  <ModalDialog :title="t('renameOne', { name })" class="desk" @close="$emit('cancel')">
    <form :id="formId" @submit.prevent="$emit('rename', typed)">
      <label class="field">
        <span>{{ label }}</span>
        <input
          type="text"
          dir="auto"
          required
          autofocus
          :maxlength="mostCharacters"
          :value="typed"
          @input="typed = inputValue($event)"
        />
      </label>
    </form>
    <template #footer>
      <slot name="status" />
      <button class="button primary" :form="formId">{{ t('questionForm.save') }}</button>
    </template>
  </ModalDialog>
</template>
