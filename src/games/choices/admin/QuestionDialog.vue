<script setup lang="ts">
import { reactive, useId } from 'vue'
import { pointsFor } from '#machines/choices/rules/game.ts'
import {
  DIFFICULTIES,
  LEAST_CHOICES,
  LENGTHS,
  MOST_CHOICES,
  type Draft,
  type Question,
} from '#machines/choices/rules/question.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { ask, useTask, valueOf } from './task.ts'
import TaskNews from './TaskNews.vue'

const { question } = defineProps<{ question: Draft; topics: string[] }>()
const emit = defineEmits<{ close: []; saved: [id: string] }>()

const NOTES = { advice: 'Advice (optional)', explanation: 'Explanation (optional)' } as const

const formId = useId()
const task = useTask()
const draft = reactive(structuredClone(question))

function markRight(right: number): void {
  for (const [index, choice] of draft.choices.entries()) choice.correct = index === right
}

async function save(): Promise<void> {
  const { id } = await (question.id
    ? ask<Question>('PUT', `questions/${encodeURIComponent(question.id)}`, draft)
    : ask<Question>('POST', 'questions', draft))
  emit('saved', id)
  emit('close')
}
</script>

<template>
  <ModalDialog
    :title="question.id ? 'Edit question' : 'Add question'"
    wide
    :holds-work="JSON.stringify(draft) !== JSON.stringify(question)"
    class="phosphor"
    @close="emit('close')"
  >
    <form :id="formId" class="stack question-form" @submit.prevent="task.run(save)">
      <label class="entry">
        <span>Situation</span>
        <textarea
          required
          autofocus
          rows="3"
          dir="auto"
          :maxlength="LENGTHS.text"
          :value="draft.text"
          @input="draft.text = valueOf($event)"
        />
      </label>
      <p class="dim">Choices, with the right one marked:</p>
      <div v-for="(choice, index) in draft.choices" :key="index" class="tick">
        <input
          type="radio"
          name="right"
          required
          :aria-label="`Choice ${index + 1} is right`"
          :checked="choice.correct"
          @change="markRight(index)"
        />
        <textarea
          required
          rows="1"
          dir="auto"
          :aria-label="`Choice ${index + 1}`"
          :maxlength="LENGTHS.choice"
          :value="choice.text"
          @input="choice.text = valueOf($event)"
        />
        <button
          v-if="draft.choices.length > LEAST_CHOICES"
          type="button"
          class="key"
          :aria-label="`Remove choice ${index + 1}`"
          @click="draft.choices.splice(index, 1)"
        >
          Remove
        </button>
      </div>
      <button
        v-if="draft.choices.length < MOST_CHOICES"
        type="button"
        class="key"
        @click="draft.choices.push({ text: '', correct: false })"
      >
        Add a choice
      </button>
      <div class="bar">
        <label class="entry">
          <span>Difficulty</span>
          <select
            :value="draft.difficulty"
            @change="draft.difficulty = DIFFICULTIES[Number(valueOf($event)) - 1] ?? 2"
          >
            <option v-for="each in DIFFICULTIES" :key="each" :value="each">
              {{ each }}: {{ pointsFor(each) }} points
            </option>
          </select>
        </label>
        <label class="entry">
          <span>Topic (optional)</span>
          <input
            type="text"
            :list="`${formId}-topics`"
            :maxlength="LENGTHS.topic"
            :value="draft.topic"
            @input="draft.topic = valueOf($event)"
          />
        </label>
        <datalist :id="`${formId}-topics`">
          <option v-for="topic in topics" :key="topic" :value="topic" />
        </datalist>
        <label class="entry">
          <span>Id (optional)</span>
          <input type="text" :maxlength="LENGTHS.id" :value="draft.id" @input="draft.id = valueOf($event)" />
        </label>
      </div>
      <label v-for="(label, field) in NOTES" :key="field" class="entry">
        <span>{{ label }}</span>
        <textarea
          rows="2"
          dir="auto"
          :maxlength="LENGTHS[field]"
          :value="draft[field]"
          @input="draft[field] = valueOf($event)"
        />
      </label>
    </form>
    <template #footer>
      <TaskNews :task />
      <button class="key" @click="emit('close')">Cancel</button>
      <button class="key main" :form="formId">Save</button>
    </template>
  </ModalDialog>
</template>

<style>
@layer game {
  .question-form textarea {
    flex: 1;
    field-sizing: content;
  }
}
</style>
