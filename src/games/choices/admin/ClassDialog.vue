<script setup lang="ts">
import { computed, useId } from 'vue'
import { t } from '#locales/teacher.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import { inputValue } from '#ui/input.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import FileButton from './FileButton.vue'
import RequestStatus from './RequestStatus.vue'
import SkippedList from './SkippedList.vue'
import { useClassForm } from './useTeacher.ts'

defineProps<{ classNames: string[] }>()

const { snapshot, send } = useClassForm()
const form = computed(() => snapshot.value.context)
const formId = useId()
</script>

<template>
  <ModalDialog
    :title="t('pupils.newClass')"
    :holds-work="form.list !== ''"
    class="phosphor"
    @close="send({ type: 'CLOSE' })"
  >
    <form :id="formId" class="stack" @submit.prevent="send({ type: 'CREATE' })">
      <label class="entry">
        <span>{{ t('classForm.name') }}</span>
        <input
          type="text"
          required
          autofocus
          :list="`${formId}-classes`"
          :maxlength="NAME_LENGTH"
          :value="form.name"
          @input="send({ type: 'EDIT', fields: { name: inputValue($event) } })"
        />
      </label>
      <datalist :id="`${formId}-classes`">
        <option v-for="name in classNames" :key="name" :value="name" />
      </datalist>
      <label class="entry">
        <span>{{ t('classForm.list') }}</span>
        <textarea
          required
          rows="7"
          dir="auto"
          :value="form.list"
          @input="send({ type: 'EDIT', fields: { list: inputValue($event) } })"
        />
      </label>
      <FileButton :label="t('classForm.readFile')" @choose="send({ type: 'READ', file: $event })" />
      <p class="dim">{{ t('classForm.note') }}</p>
      <SkippedList :skipped="form.skipped" />
    </form>
    <template #footer>
      <RequestStatus :status="form" :is-busy="snapshot.hasTag('busy')" />
      <button class="key main" :form="formId">{{ t('classForm.create') }}</button>
    </template>
  </ModalDialog>
</template>
