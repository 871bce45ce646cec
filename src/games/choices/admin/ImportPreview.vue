<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { describeSet } from '../text/describe/teacher.ts'
import { t } from '../text/teacher.ts'
import { SET_NAME_LENGTH, type Preview } from '#machines/choices/classroom.ts'
import { QUESTION_COLUMNS } from '#machines/choices/reading.ts'
import { toPreviewRows } from '#machines/choices/teacher/selection.ts'
import { inputValue } from '#ui/input.ts'
import NamedSentence from '#ui/NamedSentence.vue'
import ImportRow from './ImportRow.vue'
import ReadingPanel from './ReadingPanel.vue'
import { useImport } from './useTeacher.ts'

const { preview } = defineProps<{ preview: Preview }>()

const PAGE = 100
const OPTIONS = ['updateById', 'keepDuplicates', 'restoreDeleted'] as const
/** What would be replaced comes first, so that a long file cannot hide it. */
const ORDER = ['changed', 'deleted', 'new', 'repeated', 'unchanged']

const { snapshot, send } = useImport()
const context = computed(() => snapshot.value.context)
const rows = computed(() =>
  toPreviewRows(context.value).sort(
    (a, b) => ORDER.indexOf(a.question.change) - ORDER.indexOf(b.question.change),
  ),
)
const counts = computed(() => {
  const count = (wanted: string): number => rows.value.filter(({ change }) => change === wanted).length
  return { added: count('new'), changed: count('changed'), unchanged: count('unchanged') }
})
const options = computed(() =>
  OPTIONS.map((option) => ({
    option,
    count: rows.value.filter((row) => row.option === option).length,
  })).filter(({ count }) => count > 0),
)
const placed = computed(() => preview.questions.filter(({ setName }) => setName).length)
const ticked = computed(() => rows.value.filter(({ isTicked }) => isTicked).length)
const shown = shallowRef(PAGE)
</script>

<template>
  <h3>
    <NamedSentence
      :name="context.file?.name ?? ''"
      :sentence="(name) => t('import.heading', { name, ...counts })"
    />
  </h3>
  <ReadingPanel
    :notes="preview"
    :corrections="context.corrections"
    :meanings="QUESTION_COLUMNS"
    @correct="send({ type: 'CORRECT', change: $event })"
  />
  <form v-if="rows.length > 0" class="stack panel" @submit.prevent="send({ type: 'IMPORT' })">
    <p v-if="placed > 0" class="dim">{{ t('import.placed') }}</p>
    <div class="bar">
      <label v-if="placed < rows.length" class="field">
        <span>{{ t('import.target') }}</span>
        <select :value="context.set" @change="send({ type: 'CHOOSE_SET', set: inputValue($event) })">
          <option value="">{{ t('import.newSet') }}</option>
          <option v-for="set in context.sets" :key="set.id" :value="set.id">{{ describeSet(set) }}</option>
        </select>
      </label>
      <label v-if="placed < rows.length && !context.set" class="field">
        <span>{{ t('sets.name') }}</span>
        <input
          type="text"
          dir="auto"
          required
          :maxlength="SET_NAME_LENGTH"
          :value="context.name"
          @input="send({ type: 'NAME', name: inputValue($event) })"
        />
      </label>
      <button class="button primary" :aria-disabled="!snapshot.can({ type: 'IMPORT' })">
        {{ t('import.confirm', { count: ticked }) }}
      </button>
    </div>
    <p v-if="preview.reading.doubt" class="warn">{{ t('doubt.answerFirst') }}</p>
    <label v-for="{ option, count } in options" :key="option" class="tick">
      <input
        type="checkbox"
        :checked="context.selection[option]"
        @change="send({ type: 'TOGGLE', option })"
      />
      {{ t(`import.${option}`, { count }) }}
    </label>
  </form>
  <ul class="records">
    <li v-for="row in rows.slice(0, shown)" :key="row.index">
      <ImportRow
        :row
        :sets="context.sets"
        @toggle="send({ type: 'TICK', index: row.index, isTicked: !row.isTicked })"
      />
    </li>
  </ul>
  <button v-if="rows.length > shown" class="button" @click="shown += PAGE">{{ t('showMore') }}</button>
</template>
