<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { describeFault } from '../text/classroom.ts'
import { describeEncoding } from '../text/describe/teacher.ts'
import { t } from '../text/teacher.ts'
import type { FileNotes } from '#machines/choices/classroom.ts'
import {
  ANSWER_STYLES,
  ENCODINGS,
  SEPARATORS,
  type Column,
  type Corrections,
  type Separator,
} from '#machines/choices/reading.ts'
import { inputValue } from '#ui/input.ts'
import DoubtQuestion from './DoubtQuestion.vue'
import ReadingTable from './ReadingTable.vue'
import SkippedList from './SkippedList.vue'

/** `meanings` are what a column can be taken for. Text that was typed has no encoding to choose. */
const { notes, corrections, isTyped } = defineProps<{
  notes: FileNotes
  corrections: Corrections
  meanings: readonly Column[]
  isTyped?: boolean
}>()
const emit = defineEmits<{ correct: [change: Corrections] }>()

interface Setting {
  name: 'header' | 'answers' | 'class' | 'sheet' | 'separator' | 'encoding'
  value: string | number | undefined
  options: [value: string | number, label: string][]
}

const plain = (names: string[] = []): Setting['options'] => names.map((name) => [name, name])

/** A correction shows at once, before the server has read the file again. */
const table = computed(() => {
  const { table: read } = notes.reading
  const { columns = [], header } = corrections
  return (
    read && {
      ...read,
      header: header ?? read.header,
      columns: read.columns.map((column, index) => columns[index] ?? column),
    }
  )
})

const settings = computed(() => {
  const { encoding, sheets = [] } = notes.reading
  const { rows = [], header, answers, separator, classes = [] } = table.value ?? {}
  const all: Setting[] = [
    {
      name: 'header',
      value: header,
      options: [
        [0, t('reading.noHeader')],
        ...rows.map(({ line }): [number, string] => [line, t('reading.lineNumber', { line })]),
      ],
    },
    {
      name: 'answers',
      value: answers,
      options: ANSWER_STYLES.map((style) => [style, t(`reading.styles.${style}`)]),
    },
    {
      name: 'class',
      value: classes.length > 1 ? '' : undefined,
      options: [['', t('report.allClasses')], ...plain(classes)],
    },
    {
      name: 'sheet',
      value: sheets.length > 1 ? '' : undefined,
      options: [['', t('reading.anySheet')], ...plain(sheets)],
    },
    {
      name: 'separator',
      value: separator,
      options: (Object.keys(SEPARATORS) as Separator[]).map((each) => [
        each,
        t(`reading.separators.${each}`),
      ]),
    },
    {
      name: 'encoding',
      value: isTyped ? undefined : encoding,
      options: [...new Set([...ENCODINGS, encoding ?? 'utf-8'])].map((each) => [
        each,
        describeEncoding(each),
      ]),
    },
  ]
  return all.filter(({ value }) => value !== undefined)
})

function correct(name: Setting['name'], event: Event): void {
  const value = inputValue(event)
  // Another header may have headings of its own, so the columns are guessed again.
  emit(
    'correct',
    name === 'header' ? { header: Number(value), columns: undefined } : { [name]: value || undefined },
  )
}

const panel = useTemplateRef('panel')

/** The button that was pressed is about to go, so the focus waits where the next doubt would appear. */
function answer(change: Corrections): void {
  panel.value?.focus({ preventScroll: true })
  emit('correct', change)
}
</script>

<template>
  <div ref="panel" class="stack reading" tabindex="-1">
    <DoubtQuestion
      v-if="notes.reading.doubt"
      :doubt="notes.reading.doubt"
      :counts="meanings.includes('name') ? 'names' : 'questions'"
      @answer="answer"
    />
    <ul v-if="notes.warningCodes.length > 0" class="warnings warn" :aria-label="t('reading.warnings')">
      <li v-for="(warning, index) in notes.warningCodes" :key="index">{{ describeFault(warning) }}</li>
    </ul>
    <div v-if="settings.length > 0" class="bar">
      <label v-for="{ name, value, options } in settings" :key="name" class="field">
        <span>{{ t(`reading.settings.${name}`) }}</span>
        <select :value="corrections[name] ?? value" @change="correct(name, $event)">
          <option v-for="[option, label] in options" :key="option" :value="option">{{ label }}</option>
        </select>
      </label>
    </div>
    <ReadingTable v-if="table" :table :meanings @correct="emit('correct', $event)" />
    <SkippedList :skipped="notes.skipped" />
  </div>
</template>

<style scoped>
.reading {
  outline: none;
}

.warnings {
  display: grid;
  gap: 0.4em;
  padding-block: 0.7em;
  padding-inline: 2em 1em;
  border-radius: var(--radius);
  background: light-dark(#ffeec2, #00000040);
}
</style>
