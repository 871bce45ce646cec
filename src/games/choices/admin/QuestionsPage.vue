<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import type { Draft, Question } from '#machines/choices/rules/question.ts'
import { counted } from '#machines/core/plural.ts'
import ConfirmDialog, { type Confirmation } from './ConfirmDialog.vue'
import QuestionDialog from './QuestionDialog.vue'
import QuestionSummary from './QuestionSummary.vue'
import { ask, download, useTask, valueOf } from './task.ts'
import TaskNews from './TaskNews.vue'

const PAGE = 100
const BLANK: Draft = {
  text: '',
  choices: [
    { text: '', correct: true },
    { text: '', correct: false },
  ],
  difficulty: 2,
}

const task = useTask()
const questions = shallowRef<Question[]>()
const search = shallowRef('')
const shown = shallowRef(PAGE)
const editing = shallowRef<Draft>()
const confirmation = shallowRef<Confirmation>()

/** Newest first, so that a teacher sees what she has just added. */
async function load(news = ''): Promise<string> {
  questions.value = (await ask<Question[]>('GET', 'questions')).reverse()
  return news
}
void task.run(load)

const found = computed(() => {
  const words = search.value.toLowerCase().split(/\s+/)
  return (questions.value ?? []).filter(({ id, topic, text, choices, advice, explanation }) => {
    const all = [id, topic, text, advice, explanation, ...choices.map((choice) => choice.text)]
      .join(' ')
      .toLowerCase()
    return words.every((word) => all.includes(word))
  })
})
const topics = computed(() => [...new Set(questions.value?.flatMap(({ topic }) => topic ?? []))])
const lacksBuiltIn = computed(
  () =>
    questions.value && BUILT_IN.some(({ id }) => !questions.value?.some((question) => question.id === id)),
)

function remove({ id, text }: Question): void {
  confirmation.value = {
    title: 'Delete question',
    text: `Delete “${text}”? Games under way and reports keep it.`,
    work: () => ask('DELETE', `questions/${encodeURIComponent(id)}`).then(() => load(`Deleted “${id}”.`)),
  }
}

const restore = async (): Promise<string> =>
  load(
    `Restored ${counted((await ask<{ imported: number }>('POST', 'imports/built-in')).imported, 'question')}.`,
  )
</script>

<template>
  <section class="stack" aria-label="Questions">
    <div class="bar">
      <label class="entry"
        ><span>Search</span><input type="search" @input="search = valueOf($event)"
      /></label>
      <button class="key main" @click="editing = BLANK">Add question</button>
      <button class="key" @click="task.run(() => download('questions'))">Export questions</button>
      <button v-if="lacksBuiltIn" class="key" @click="task.run(restore)">Restore built-in questions</button>
    </div>
    <TaskNews :task />
    <p v-if="questions" class="dim" aria-live="polite">
      {{ counted(found.length, 'question') }}. The built-in ones are model-written and model-labelled: please
      look them over.
    </p>
    <ul class="records">
      <li v-for="question in found.slice(0, shown)" :key="question.id">
        <QuestionSummary class="grow" :question />
        <button class="key" :aria-label="`Edit ${question.id}`" @click="editing = question">Edit</button>
        <button class="key" :aria-label="`Delete ${question.id}`" @click="remove(question)">Delete</button>
      </li>
    </ul>
    <button v-if="found.length > shown" class="key" @click="shown += PAGE">Show more</button>
    <QuestionDialog
      v-if="editing"
      :question="editing"
      :topics
      @close="editing = undefined"
      @saved="task.run(() => load(`Saved “${$event}”.`))"
    />
    <ConfirmDialog v-if="confirmation" :confirmation @close="confirmation = undefined" @confirm="task.run" />
  </section>
</template>
