<script setup lang="ts">
import { computed, useId } from 'vue'
import { t } from '../text/teacher.ts'
import { NAME_COLUMNS } from '#machines/choices/reading.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import { isAmong } from '#machines/choices/teacher/class-name.ts'
import { inputValue } from '#ui/input.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import FileButton from '#ui/FileButton.vue'
import NameRows from './NameRows.vue'
import NamesakeQuestions from './NamesakeQuestions.vue'
import ReadingPanel from './ReadingPanel.vue'
import RequestStatus from './RequestStatus.vue'
import { useClassForm } from './useTeacher.ts'

const { classNames } = defineProps<{ classNames: string[] }>()

const { snapshot, send } = useClassForm()
const form = computed(() => snapshot.value.context)
const classExists = computed(() => isAmong(form.value.name, classNames))
const formId = useId()
</script>

<template>
  <ModalDialog
    :title="t('pupils.newClass')"
    :holds-work="form.list !== '' || form.roster !== null"
    :class="{ roomy: form.roster }"
    class="desk"
    @close="send({ type: 'CLOSE' })"
  >
    <form :id="formId" class="stack" @submit.prevent="send({ type: 'CREATE', classExists })">
      <label class="field">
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
      <NamesakeQuestions v-if="form.namesakes.length > 0" />
      <template v-if="form.roster">
        <ReadingPanel
          :notes="form.roster"
          :corrections="form.corrections"
          :meanings="NAME_COLUMNS"
          :is-typed="!form.file"
          @correct="send({ type: 'CORRECT', change: $event })"
        />
        <template v-if="form.rows.length > 0 || !form.roster.reading.doubt">
          <h3>{{ t('classForm.names') }}</h3>
          <NameRows
            :model-value="form.rows"
            @update:model-value="send({ type: 'EDIT', fields: { rows: $event } })"
          />
        </template>
      </template>
      <label v-else class="field">
        <span>{{ t('classForm.list') }}</span>
        <textarea
          required
          rows="7"
          dir="auto"
          :value="form.list"
          @input="send({ type: 'EDIT', fields: { list: inputValue($event) } })"
        />
      </label>
      <div class="bar">
        <FileButton :label="t('classForm.readFile')" @choose="send({ type: 'READ', file: $event })" />
        <button v-if="form.roster" type="button" class="button" @click="send({ type: 'START_AGAIN' })">
          {{ t('classForm.startAgain') }}
        </button>
      </div>
      <p class="dim">{{ t('classForm.note') }}</p>
    </form>
    <template #footer>
      <RequestStatus :status="form" :is-busy="snapshot.hasTag('busy')" />
      <button class="button primary" :form="formId" :aria-disabled="!snapshot.can({ type: 'CREATE' })">
        {{ t(form.roster ? 'classForm.create' : 'classForm.check') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.roomy {
  width: min(60rem, 100vw - 1.5rem);
}
</style>
