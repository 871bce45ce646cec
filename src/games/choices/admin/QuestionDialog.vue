<script setup lang="ts">
import { computed, shallowReactive, useId } from 'vue'
import { t as common } from '#locales/common.ts'
import { t } from '#locales/teacher.ts'
import { pointsFor } from '#machines/choices/rules/game.ts'
import { DIFFICULTIES, LENGTHS, type Draft } from '#machines/choices/rules/question.ts'
import { inputValue } from '#ui/input.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import ChoiceFields from './ChoiceFields.vue'
import RequestStatus from './RequestStatus.vue'
import { useQuestionForm } from './useTeacher.ts'

defineProps<{ topics: string[] }>()
defineEmits<{ close: [] }>()

const NOTES = ['advice', 'explanation'] as const
const BLANK: Draft = {
  text: '',
  choices: [
    { text: '', correct: true },
    { text: '', correct: false },
  ],
  difficulty: 2,
}

const { snapshot, send } = useQuestionForm()
const { original } = snapshot.value.context
const draft = shallowReactive<Draft>({ ...(original ?? BLANK) })
const isChanged = computed(() => JSON.stringify(draft) !== JSON.stringify(original ?? BLANK))
const formId = useId()
</script>

<template>
  <ModalDialog
    :title="t(original ? 'questionForm.editTitle' : 'questions.add')"
    wide
    :holds-work="isChanged"
    class="phosphor"
    @close="$emit('close')"
  >
    <form :id="formId" class="stack" @submit.prevent="send({ type: 'SAVE', draft: { ...draft } })">
      <label class="entry">
        <span>{{ t('questionForm.text') }}</span>
        <textarea
          required
          autofocus
          rows="3"
          dir="auto"
          :maxlength="LENGTHS.text"
          :value="draft.text"
          @input="draft.text = inputValue($event)"
        />
      </label>
      <ChoiceFields v-model="draft.choices" />
      <div class="bar">
        <label class="entry">
          <span>{{ t('questionForm.difficulty') }}</span>
          <select v-model="draft.difficulty">
            <option v-for="difficulty in DIFFICULTIES" :key="difficulty" :value="difficulty">
              {{ t('questionForm.points', { difficulty, count: pointsFor(difficulty) }) }}
            </option>
          </select>
        </label>
        <label class="entry">
          <span>{{ t('questionForm.topic') }}</span>
          <input
            type="text"
            :list="`${formId}-topics`"
            :maxlength="LENGTHS.topic"
            :value="draft.topic"
            @input="draft.topic = inputValue($event)"
          />
        </label>
        <datalist :id="`${formId}-topics`">
          <option v-for="topic in topics" :key="topic" :value="topic" />
        </datalist>
        <label class="entry">
          <span>{{ t('questionForm.id') }}</span>
          <input
            type="text"
            :maxlength="LENGTHS.id"
            :value="draft.id"
            @input="draft.id = inputValue($event)"
          />
        </label>
      </div>
      <label v-for="note in NOTES" :key="note" class="entry">
        <span>{{ t(`questionForm.${note}`) }}</span>
        <textarea
          rows="2"
          dir="auto"
          :maxlength="LENGTHS[note]"
          :value="draft[note]"
          @input="draft[note] = inputValue($event)"
        />
      </label>
    </form>
    <template #footer>
      <RequestStatus :status="snapshot.context" :is-busy="snapshot.hasTag('busy')" />
      <button class="key" @click="$emit('close')">{{ common('cancel') }}</button>
      <button class="key main" :form="formId">{{ t('questionForm.save') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
textarea {
  field-sizing: content;
}
</style>
