<script setup lang="ts">
import { describeColumn } from '../text/describe/teacher.ts'
import { formatNumber } from '#locales/i18n.ts'
import { t } from '../text/teacher.ts'
import { assignColumn, type Column, type Corrections, type TableReading } from '#machines/choices/reading.ts'
import { inputValue } from '#ui/input.ts'

const { table } = defineProps<{ table: TableReading; meanings: readonly Column[] }>()
const emit = defineEmits<{ correct: [change: Corrections] }>()

// The header is fixed too, so that it cannot move while the teacher works through the columns.
function setColumn(index: number, event: Event): void {
  emit('correct', {
    header: table.header,
    columns: assignColumn(table.columns, index, inputValue(event) as Column),
  })
}
</script>

<template>
  <div class="scrolls" role="group" :aria-label="t('reading.firstRows')" tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col">{{ t('reading.line') }}</th>
          <td v-for="(column, index) in table.columns" :key="index">
            <select
              :class="{ used: column !== 'ignored' }"
              :aria-label="t('reading.column', { number: index + 1 })"
              :value="column"
              @change="setColumn(index, $event)"
            >
              <option v-for="meaning in meanings" :key="meaning" :value="meaning">
                {{ describeColumn(meaning) }}
              </option>
            </select>
          </td>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ line, cells } in table.rows" :key="line" :class="{ header: line === table.header }">
          <th scope="row" class="dim">{{ formatNumber(line) }}</th>
          <td
            v-for="(column, index) in table.columns"
            :key="index"
            :class="{ dim: column === 'ignored' || line < table.header }"
          >
            <bdi>{{ cells[index] }}</bdi>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
th {
  width: 1%;
  white-space: nowrap;
}

td {
  vertical-align: top;
  overflow-wrap: normal;

  /* The box hugs its text, so it starts under the select whichever way that text runs. */
  bdi {
    display: inline-block;
    vertical-align: top;
    max-width: 22em;
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
}

select {
  field-sizing: content;

  &.used {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
}

.header {
  background: var(--sunken);
  font-weight: 600;
}
</style>
