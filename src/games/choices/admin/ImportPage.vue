<script setup lang="ts">
import { computed, reactive, shallowRef, useTemplateRef } from 'vue'
import type { Preview } from '#machines/choices/classroom.ts'
import { counted } from '#machines/core/plural.ts'
import { takeFile } from '#ui/upload.ts'
import QuestionSummary from './QuestionSummary.vue'
import SkippedList from './SkippedList.vue'
import { ask, upload, useTask } from './task.ts'
import TaskNews from './TaskNews.vue'

const PAGE = 100
const FLAGS = {
  id: 'Duplicate: it would replace the stored question with this id.',
  text: 'Duplicate: a stored question has the same words.',
  file: 'Duplicate: it repeats an earlier question in this file.',
}

const task = useTask()
const picker = useTemplateRef('picker')
const preview = shallowRef<Preview & { name: string }>()
const shown = shallowRef(PAGE)
const replaceAll = shallowRef(false)
const takesDuplicates = shallowRef(false)
/** The teacher's own ticks, by a question's place in the file. */
const ticks = reactive(new Map<number, boolean>())

const rows = computed(() =>
  (preview.value?.questions ?? []).map((question, index) => {
    const flag = replaceAll.value && question.duplicate !== 'file' ? undefined : question.duplicate
    return {
      question,
      flag,
      isTicked: ticks.get(index) ?? (!flag || (takesDuplicates.value && flag === 'id')),
    }
  }),
)
const chosen = computed(() => rows.value.flatMap(({ question, isTicked }) => (isTicked ? question : [])))
const duplicates = computed(() => rows.value.filter(({ flag }) => flag).length)

function read(event: Event): void {
  const file = takeFile(event)
  if (!file) return
  void task.run(async () => {
    preview.value = undefined
    ticks.clear()
    replaceAll.value = takesDuplicates.value = false
    preview.value = { ...(await upload<Preview>('imports/preview', file)), name: file.name }
    return 'Nothing has been imported yet.'
  })
}

async function confirm(): Promise<string> {
  const { imported } = await ask<{ imported: number }>('POST', 'imports', {
    questions: chosen.value,
    replaceAll: replaceAll.value,
  })
  preview.value = undefined
  return `Imported ${counted(imported, 'question')}.`
}
</script>

<template>
  <section class="stack" aria-label="Import">
    <p>
      Choose a spreadsheet (CSV or xlsx, Kahoot’s template too), or a GIFT or Aiken file. A spreadsheet needs
      the columns Question, Answer 1, Answer 2 and Correct answer, and may have Difficulty, Topic, Advice,
      Explanation and Id.
    </p>
    <div class="bar">
      <button class="key" :class="{ main: !preview }" @click="picker?.click()">Choose a question file</button>
      <input ref="picker" type="file" hidden @change="read" />
    </div>
    <TaskNews :task />
    <template v-if="preview">
      <h3>
        <bdi>{{ preview.name }}</bdi>: {{ counted(rows.length, 'question') }},
        {{ counted(duplicates, 'duplicate') }}
      </h3>
      <SkippedList :skipped="preview.skipped" />
      <template v-if="rows.length > 0">
        <label class="tick"
          ><input type="checkbox" @change="replaceAll = !replaceAll" /> Play only these: delete all other
          questions</label
        >
        <label v-show="rows.some(({ flag }) => flag === 'id')" class="tick">
          <input type="checkbox" @change="takesDuplicates = !takesDuplicates" /> Update stored questions that
          have the same id
        </label>
        <div class="bar">
          <button
            class="key main"
            :aria-disabled="chosen.length === 0"
            @click="chosen.length > 0 && task.run(confirm)"
          >
            Import {{ counted(chosen.length, 'question') }}
          </button>
        </div>
      </template>
      <ul class="records">
        <li v-for="({ question, flag, isTicked }, index) in rows.slice(0, shown)" :key="index">
          <label class="tick grow">
            <input type="checkbox" :checked="isTicked" @change="ticks.set(index, !isTicked)" />
            <span>
              <span class="dim">Line {{ question.line }}. </span
              ><span v-if="flag" class="warn">{{ FLAGS[flag] }}</span>
              <QuestionSummary :question />
            </span>
          </label>
        </li>
      </ul>
      <button v-if="rows.length > shown" class="key" @click="shown += PAGE">Show more</button>
    </template>
  </section>
</template>
