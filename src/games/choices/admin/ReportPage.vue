<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Report } from '#machines/choices/classroom.ts'
import AccuracyChart from './AccuracyChart.vue'
import ConfirmDialog, { type Confirmation } from './ConfirmDialog.vue'
import { ask, download, useTask, valueOf } from './task.ts'
import TaskNews from './TaskNews.vue'

const task = useTask()
const report = shallowRef<Report>()
const classes = shallowRef<string[]>([])
const className = shallowRef('')
const query = computed(() => (className.value ? `?class=${encodeURIComponent(className.value)}` : ''))

async function load(): Promise<void> {
  const asked = query.value
  report.value = await ask<Report>('GET', `report${asked}`)
  if (!asked)
    classes.value = [...new Set(report.value.pupils.map((pupil) => pupil.className).filter(Boolean))]
  // Another class was chosen meanwhile.
  if (asked !== query.value) await load()
}
void task.run(load)

const confirmation = shallowRef<Confirmation>()
const CLEARING: Confirmation = {
  title: 'Clear scores',
  text: 'Forget everyone’s best score, in every class? Their answers stay in the report.',
  work: () =>
    ask('DELETE', 'scores')
      .then(load)
      .then(() => 'The top ten is empty.'),
}

const questions = computed(
  () =>
    report.value?.questions.map((row) => ({
      ...row,
      note: row.isRetired ? '(since edited or deleted)' : '',
    })) ?? [],
)
const pupils = computed(
  () =>
    report.value?.pupils.map((row) => ({
      ...row,
      note: [row.className, row.best && `best score ${row.best}`].filter(Boolean).join(' · '),
    })) ?? [],
)
</script>

<template>
  <section class="stack" aria-label="Report">
    <div class="bar">
      <label class="entry">
        <span>Class</span>
        <select @change="((className = valueOf($event)), task.run(load))">
          <option value="">All classes</option>
          <option v-for="each in classes" :key="each" :value="each">{{ each }}</option>
        </select>
      </label>
      <button class="key" @click="task.run(load)">Refresh</button>
      <button class="key" @click="task.run(() => download('report', query))">Export report</button>
      <button class="key" @click="confirmation = CLEARING">Clear the top ten</button>
    </div>
    <TaskNews :task />
    <div v-if="report" class="stack printed">
      <p class="dim">
        {{
          report.topics.length > 0
            ? 'Pupils’ answers, with the weakest topics and questions first.'
            : 'No pupil has answered a question yet.'
        }}
      </p>
      <AccuracyChart v-if="report.topics.length > 0" by="Topic" :rows="report.topics" />
      <AccuracyChart v-if="pupils.length > 0" by="Pupil" :rows="pupils" />
      <AccuracyChart v-if="questions.length > 0" by="Question" :rows="questions" />
    </div>
    <ConfirmDialog v-if="confirmation" :confirmation @close="confirmation = undefined" @confirm="task.run" />
  </section>
</template>
