<script setup lang="ts">
import { computed, onUnmounted, useId, watch } from 'vue'
import { t as common } from '#locales/common.ts'
import { describeSet } from '../text/describe/teacher.ts'
import { t } from '../text/teacher.ts'
import type { QuestionSet } from '#machines/choices/classroom.ts'
import { pointsFor } from '#machines/choices/rules/game.ts'
import { DIFFICULTIES, LENGTHS, type Difficulty, type Draft } from '#machines/choices/rules/question.ts'
import { inputValue } from '#ui/input.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import ChoiceFields from './ChoiceFields.vue'
import ConfirmDialog from './ConfirmDialog.vue'
import QuestionSummary from './QuestionSummary.vue'
import RequestStatus from './RequestStatus.vue'
import { useDraft } from './useDraft.ts'
import { useQuestionForm, useTeacher } from './useTeacher.ts'

const { sets, firstSet } = defineProps<{ topics: string[]; sets: QuestionSet[]; firstSet: string }>()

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
const { teacherId } = useTeacher().snapshot.value.context
const { draft, basedOn, isChanged, isRestored, forget } = useDraft(`${teacherId} ${original?.id ?? ''}`, {
  draft: original ?? { ...BLANK, set: firstSet },
  basedOn: original ?? undefined,
})
const rival = computed(() => snapshot.value.context.rival)
const rivalSet = computed(() => sets.find(({ id }) => id === rival.value?.set))
// A colleague's move to another set stands, unless this teacher has chosen a set too.
watch(rival, (theirs, earlier) => {
  if (theirs && draft.set === (earlier ?? basedOn)?.set) draft.set = theirs.set
})
const close = (): void => send({ type: 'CLOSE', isChanged: isChanged.value })
// The form may also go because a login has expired or another page has opened, and then its draft is kept.
onUnmounted(() => snapshot.value.matches('closed') && forget())
const formId = useId()
</script>

<template>
  <ConfirmDialog
    v-if="snapshot.matches('leaving')"
    :title="t('questionForm.discardTitle')"
    :text="t('questionForm.discardText')"
    :cancel-label="t('questionForm.keepWriting')"
    can-confirm
    @confirm="send({ type: 'DISCARD' })"
    @cancel="send({ type: 'KEEP_WRITING' })"
  />
  <ModalDialog
    v-else
    :title="t(original ? 'questionForm.editTitle' : 'questions.add')"
    wide
    class="desk"
    @close="close"
  >
    <form :id="formId" class="stack" @submit.prevent="send({ type: 'SAVE', draft: { ...draft }, basedOn })">
      <p v-if="isRestored" class="warn">{{ t('questionForm.restored') }}</p>
      <div v-if="rival" class="panel">
        <h3 class="warn">{{ t('questionForm.theirs') }}</h3>
        <QuestionSummary :question="rival" :set-name="rivalSet && describeSet(rivalSet)" />
      </div>
      <label class="field">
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
        <label class="field">
          <span>{{ t('sets.set') }}</span>
          <select :value="draft.set" @change="draft.set = inputValue($event)">
            <option v-for="set in sets" :key="set.id" :value="set.id">{{ describeSet(set) }}</option>
          </select>
        </label>
        <label class="field">
          <span>{{ t('questionForm.difficulty') }}</span>
          <select
            :value="draft.difficulty"
            @change="draft.difficulty = Number(inputValue($event)) as Difficulty"
          >
            <option v-for="difficulty in DIFFICULTIES" :key="difficulty" :value="difficulty">
              {{ t('questionForm.points', { difficulty, count: pointsFor(difficulty) }) }}
            </option>
          </select>
        </label>
        <label class="field">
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
        <label class="field">
          <span>{{ t('questionForm.id') }}</span>
          <input
            type="text"
            :maxlength="LENGTHS.id"
            :value="draft.id"
            @input="draft.id = inputValue($event)"
          />
        </label>
      </div>
      <label v-for="note in NOTES" :key="note" class="field">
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
      <button class="button" @click="close">{{ common('cancel') }}</button>
      <button class="button primary" :form="formId">
        {{ t(rival ? 'questionForm.replaceTheirs' : 'questionForm.save') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
textarea {
  field-sizing: content;
}
</style>
