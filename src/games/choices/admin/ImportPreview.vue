<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { describeSet } from '../text/describe/teacher.ts'
import { t } from '../text/teacher.ts'
import { SET_NAME_LENGTH, type Preview } from '#machines/choices/classroom.ts'
import { QUESTION_COLUMNS } from '#machines/choices/reading.ts'
import { toPreviewRows } from '#machines/choices/teacher/selection.ts'
import { inputValue } from '#ui/input.ts'
import NamedSentence from '#ui/NamedSentence.vue'
import QuestionSummary from './QuestionSummary.vue'
import ReadingPanel from './ReadingPanel.vue'
import { useImport } from './useTeacher.ts'

const { preview } = defineProps<{ preview: Preview }>()

const PAGE = 100
const OPTIONS = [
  { option: 'updateById', kind: 'id' },
  { option: 'keepDuplicates', kind: 'text' },
] as const

const { snapshot, send } = useImport()
const context = computed(() => snapshot.value.context)
const rows = computed(() => toPreviewRows(preview, context.value.selection))
const duplicates = computed(() => preview.questions.filter(({ duplicate }) => duplicate))
const options = computed(() =>
  OPTIONS.map(({ option, kind }) => ({
    option,
    count: duplicates.value.filter(({ duplicate }) => duplicate === kind).length,
  })).filter(({ count }) => count > 0),
)
const ticked = computed(() => rows.value.filter(({ isTicked }) => isTicked).length)
const shown = shallowRef(PAGE)
</script>

<template>
  <h3>
    <NamedSentence
      :name="context.file?.name ?? ''"
      :sentence="
        (name) => t('import.heading', { name, questions: rows.length, duplicates: duplicates.length })
      "
    />
  </h3>
  <ReadingPanel
    :notes="preview"
    :corrections="context.corrections"
    :meanings="QUESTION_COLUMNS"
    @correct="send({ type: 'CORRECT', change: $event })"
  />
  <form v-if="rows.length > 0" class="stack panel" @submit.prevent="send({ type: 'IMPORT' })">
    <div class="bar">
      <label class="field">
        <span>{{ t('import.target') }}</span>
        <select :value="context.set" @change="send({ type: 'CHOOSE_SET', set: inputValue($event) })">
          <option value="">{{ t('import.newSet') }}</option>
          <option v-for="set in context.sets" :key="set.id" :value="set.id">{{ describeSet(set) }}</option>
        </select>
      </label>
      <label v-if="!context.set" class="field">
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
    <li v-for="({ question, isTicked }, index) in rows.slice(0, shown)" :key="index">
      <label class="tick grow">
        <input
          type="checkbox"
          :checked="isTicked"
          @change="send({ type: 'TICK', index, isTicked: !isTicked })"
        />
        <span>
          <span class="dim">{{ `${t('import.line', { line: question.line })} ` }}</span>
          <span v-if="question.duplicate" class="warn">{{
            t(`import.duplicate.${question.duplicate}`)
          }}</span>
          <QuestionSummary :question />
        </span>
      </label>
    </li>
  </ul>
  <button v-if="rows.length > shown" class="button" @click="shown += PAGE">{{ t('showMore') }}</button>
</template>
