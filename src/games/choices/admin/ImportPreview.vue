<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { t } from '#locales/teacher.ts'
import { toPreviewRows } from '#machines/choices/teacher/selection.ts'
import NamedSentence from '#ui/NamedSentence.vue'
import QuestionSummary from './QuestionSummary.vue'
import SkippedList from './SkippedList.vue'
import { useImport } from './useTeacher.ts'

const PAGE = 100

const { snapshot, send } = useImport()
const preview = computed(() => snapshot.value.context.preview)
const selection = computed(() => snapshot.value.context.selection)
const rows = computed(() => toPreviewRows(preview.value, selection.value))
const duplicates = computed(() => rows.value.filter(({ duplicate }) => duplicate).length)
const ticked = computed(() => rows.value.filter(({ isTicked }) => isTicked).length)
const shown = shallowRef(PAGE)
</script>

<template>
  <template v-if="preview">
    <h3>
      <NamedSentence
        :name="preview.fileName"
        :sentence="(name) => t('import.heading', { name, questions: rows.length, duplicates })"
      />
    </h3>
    <SkippedList :skipped="preview.skipped" />
  </template>
  <template v-if="rows.length > 0">
    <label class="tick">
      <input
        type="checkbox"
        :checked="selection.replaceAll"
        @change="send({ type: 'TOGGLE', option: 'replaceAll' })"
      />
      {{ t('import.replaceAll') }}
    </label>
    <label v-show="rows.some(({ duplicate }) => duplicate === 'id')" class="tick">
      <input
        type="checkbox"
        :checked="selection.updateById"
        @change="send({ type: 'TOGGLE', option: 'updateById' })"
      />
      {{ t('import.updateById') }}
    </label>
    <div class="bar">
      <button class="key main" :aria-disabled="ticked === 0" @click="send({ type: 'IMPORT' })">
        {{ t('import.confirm', { count: ticked }) }}
      </button>
    </div>
  </template>
  <ul class="records">
    <li v-for="({ question, duplicate, isTicked }, index) in rows.slice(0, shown)" :key="index">
      <label class="tick grow">
        <input
          type="checkbox"
          :checked="isTicked"
          @change="send({ type: 'TICK', index, isTicked: !isTicked })"
        />
        <span>
          <span class="dim">{{ `${t('import.line', { line: question.line })} ` }}</span>
          <span v-if="duplicate" class="warn">{{ t(`import.duplicate.${duplicate}`) }}</span>
          <QuestionSummary :question />
        </span>
      </label>
    </li>
  </ul>
  <button v-if="rows.length > shown" class="key" @click="shown += PAGE">{{ t('showMore') }}</button>
</template>
