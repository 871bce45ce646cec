<script setup lang="ts">
import { shallowRef, useId, useTemplateRef } from 'vue'
import type { Enrolment, Skipped } from '#machines/choices/classroom.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import { counted } from '#machines/core/plural.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { takeFile } from '#ui/upload.ts'
import SkippedList from './SkippedList.vue'
import { ask, upload, useTask, valueOf } from './task.ts'
import TaskNews from './TaskNews.vue'

/** `created` is a prop, as an event would be lost, with its passwords, if the dialog were closed meanwhile. */
const { created } = defineProps<{ classes: string[]; created: (enrolment: Enrolment) => void }>()
const emit = defineEmits<{ close: [] }>()

const formId = useId()
const task = useTask()
const picker = useTemplateRef('picker')
const name = shallowRef('')
const list = shallowRef('')
const skipped = shallowRef<Skipped[]>([])
/** The list as the server last read it, one name a line. */
let checked: string | undefined

async function check(source: Blob): Promise<string> {
  const roster = await upload<{ names: string[]; skipped: Skipped[] }>('classes/preview', source)
  skipped.value = roster.skipped
  if (roster.names.length === 0) throw new Error('No names were found.')
  list.value = checked = roster.names.join('\n')
  return `Found ${counted(roster.names.length, 'name')}. Check them, then create the class.`
}

function read(event: Event): void {
  const file = takeFile(event)
  if (file) void task.run(() => check(file))
}

/** A list that had to be interpreted is shown again before anyone is created from it. */
async function create(): Promise<string | void> {
  const typed = list.value.trim().replace(/\s*\n\s*/g, '\n')
  const news = typed === checked ? '' : await check(new Blob([list.value]))
  if (typed !== list.value.trim()) return news
  created(await ask<Enrolment>('POST', 'classes', { name: name.value, pupils: typed.split('\n') }))
  emit('close')
}
</script>

<template>
  <ModalDialog title="New class" :holds-work="list !== ''" class="phosphor" @close="emit('close')">
    <form :id="formId" class="stack" @submit.prevent="task.run(create)">
      <label class="entry">
        <span>Class name</span>
        <input
          type="text"
          required
          autofocus
          :list="`${formId}-classes`"
          :maxlength="NAME_LENGTH"
          @input="name = valueOf($event)"
        />
      </label>
      <datalist :id="`${formId}-classes`">
        <option v-for="each in classes" :key="each" :value="each" />
      </datalist>
      <label class="entry">
        <span>Names, one on each line</span>
        <textarea required rows="7" dir="auto" :value="list" @input="list = valueOf($event)" />
      </label>
      <button type="button" class="key" @click="picker?.click()">Read names from a file</button>
      <input ref="picker" type="file" hidden @change="read" />
      <p class="dim">These become usernames, which the top ten shows. First names are enough.</p>
      <SkippedList :skipped />
    </form>
    <template #footer>
      <TaskNews :task />
      <button class="key main" :form="formId">Create class</button>
    </template>
  </ModalDialog>
</template>
