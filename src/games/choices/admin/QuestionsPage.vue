<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { describeSet } from '../text/describe/teacher.ts'
import { t } from '../text/teacher.ts'
import { OWN_SET } from '#machines/choices/classroom.ts'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import { searchQuestions } from '#machines/choices/teacher/search.ts'
import { inputValue } from '#ui/input.ts'
import ConfirmDialog from './ConfirmDialog.vue'
import { useFocusFallback } from './focus.ts'
import QuestionDialog from './QuestionDialog.vue'
import QuestionSummary from './QuestionSummary.vue'
import RequestStatus from './RequestStatus.vue'
import { useQuestions } from './useTeacher.ts'

const PAGE = 100

const { snapshot, send } = useQuestions()
useFocusFallback(snapshot)

const search = shallowRef('')
const shown = shallowRef(PAGE)
const questions = computed(() => snapshot.value.context.questions)
const sets = computed(() => snapshot.value.context.sets)
const chosenSet = computed({
  get: () => snapshot.value.context.set,
  set: (set) => send({ type: 'CHOOSE_SET', set }),
})
const found = computed(() => {
  const inSet = (questions.value ?? []).filter(({ set }) => [set, ''].includes(chosenSet.value))
  return searchQuestions(inSet, search.value)
})
const setNames = computed(() => new Map(sets.value.map((set) => [set.id, describeSet(set)])))
const topics = computed(() => [...new Set(questions.value?.flatMap(({ topic }) => topic ?? []))])
const missingBuiltIn = computed(() => {
  const ids = new Set(questions.value?.map(({ id }) => id))
  return questions.value ? BUILT_IN.filter(({ id }) => !ids.has(id)) : []
})
</script>

<template>
  <section class="stack" :aria-label="t('pages.questions')">
    <div class="bar">
      <label class="field">
        <span>{{ t('questions.search') }}</span>
        <input type="search" @input="search = inputValue($event)" />
      </label>
      <label class="field">
        <span>{{ t('sets.set') }}</span>
        <select :value="chosenSet" @change="chosenSet = inputValue($event)">
          <option value="">{{ t('questions.allSets') }}</option>
          <option v-for="set in sets" :key="set.id" :value="set.id">{{ describeSet(set) }}</option>
        </select>
      </label>
      <button class="button primary" @click="send({ type: 'ADD' })">{{ t('questions.add') }}</button>
      <button class="button" @click="send({ type: 'EXPORT' })">{{ t('questions.export') }}</button>
      <button v-if="missingBuiltIn.length > 0" class="button" @click="send({ type: 'ASK_TO_RESTORE' })">
        {{ t('questions.restore') }}
      </button>
    </div>
    <RequestStatus :status="snapshot.context" :is-busy="snapshot.hasTag('busy')" />
    <p v-if="questions" class="dim" aria-live="polite">{{ t('questions.found', { count: found.length }) }}</p>
    <ul class="records">
      <li v-for="question in found.slice(0, shown)" :key="question.id">
        <QuestionSummary class="grow" :question :set-name="setNames.get(question.set)" />
        <button
          class="button"
          :aria-label="t('questions.editOne', { id: question.id })"
          @click="send({ type: 'EDIT', question })"
        >
          {{ t('questions.edit') }}
        </button>
        <button
          class="button"
          :aria-label="t('questions.deleteOne', { id: question.id })"
          @click="send({ type: 'ASK_TO_DELETE', question })"
        >
          {{ t('questions.delete') }}
        </button>
      </li>
    </ul>
    <button v-if="found.length > shown" class="button" @click="shown += PAGE">{{ t('showMore') }}</button>
    <QuestionDialog
      v-if="snapshot.matches({ dialog: 'editing' })"
      :topics
      :sets
      :first-set="chosenSet || OWN_SET"
    />
    <ConfirmDialog
      v-if="snapshot.matches({ dialog: 'confirming' })"
      :title="t('questions.deleteTitle')"
      :text="t('questions.deleteText', { text: snapshot.context.selected?.text ?? '' })"
      :can-confirm="snapshot.can({ type: 'CONFIRM' })"
      @confirm="send({ type: 'CONFIRM' })"
      @cancel="send({ type: 'CANCEL' })"
    />
    <ConfirmDialog
      v-if="snapshot.matches({ dialog: 'confirmingRestore' })"
      :title="t('questions.restore')"
      :text="t('questions.restoreText', { count: missingBuiltIn.length })"
      :can-confirm="snapshot.can({ type: 'CONFIRM' })"
      @confirm="send({ type: 'CONFIRM' })"
      @cancel="send({ type: 'CANCEL' })"
    >
      <ul>
        <li v-for="{ id, text } in missingBuiltIn" :key="id" lang="en" dir="ltr">{{ text }}</li>
      </ul>
    </ConfirmDialog>
  </section>
</template>
