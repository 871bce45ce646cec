<script setup lang="ts">
import { computed } from 'vue'
import { describeSet } from '../text/describe/teacher.ts'
import { t } from '../text/teacher.ts'
import type { QuestionSet } from '#machines/choices/classroom.ts'
import type { PreviewRow } from '#machines/choices/teacher/selection.ts'
import QuestionSummary from './QuestionSummary.vue'

const { row, sets } = defineProps<{ row: PreviewRow; sets: QuestionSet[] }>()
defineEmits<{ toggle: [] }>()

const COLOURS = { new: 'good', changed: 'warn', unchanged: 'dim', repeated: 'warn', deleted: 'warn' }

const storedIn = computed(() => {
  const set = sets.find(({ id }) => id === row.question.storedIn)
  return set ? describeSet(set) : ''
})
const setName = computed(() => {
  const set = sets.find(({ name }) => name === row.question.setName)
  return set ? describeSet(set) : row.question.setName
})
</script>

<template>
  <label class="tick grow">
    <input type="checkbox" :checked="row.isTicked" @change="$emit('toggle')" />
    <span class="row">
      <span class="dim">{{ `${t('import.line', { line: row.question.line })} ` }}</span>
      <span :class="COLOURS[row.change]">{{ t(`import.change.${row.change}`, { set: storedIn }) }}</span>
      <span v-if="row.change === 'changed' && row.question.stored" class="versions">
        <span class="panel">
          <small class="warn">{{ t('import.before') }}</small>
          <QuestionSummary :question="row.question.stored" :set-name="storedIn" />
        </span>
        <span class="panel">
          <small class="warn">{{ t('import.after') }}</small>
          <QuestionSummary :question="row.question" :set-name="setName ?? storedIn" />
        </span>
      </span>
      <QuestionSummary v-else :question="row.question" :set-name />
    </span>
  </label>
</template>

<style scoped>
.row {
  flex: 1;
  min-width: 0;
}

.versions {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
  gap: 0.6rem;
  margin-top: 0.3rem;
}
</style>
